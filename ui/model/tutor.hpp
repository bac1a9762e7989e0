#pragma once

#include "overlay/guidance.hpp"

namespace lens::ui {

// The mode, and what the user has asked to be told about the puzzle on the board. Main thread.
class Tutor {
 public:
  // Call regularly with the page on the board.
  void follow(const GridView& grid);

  // Forgets all requests, so that a mode always starts by telling the least.
  void set_mode(std::optional<Mode> mode);
  void show_candidates(bool on);
  // In Check, rings the mistakes or takes the rings away. In Hint, goes on to the next stage.
  void tell_more();
  // The stage of the hint before this one.
  void tell_again();
  // To the last move of a long step.
  void skip_ahead();
  // These two are for Play, and each goes one rung further. They return whether it was the first.
  bool ask_for_check();
  bool ask_for_hint();
  [[nodiscard]] Rung rung() const;
  // Shows one cell's digit, or hides it again. False if the cell has nothing to show.
  bool reveal(int cell);
  [[nodiscard]] bool can_reveal(int cell) const;
  [[nodiscard]] bool is_revealed(int cell) const { return disclosure_.requests.revealed.contains(cell); }

  [[nodiscard]] std::optional<Mode> mode() const { return disclosure_.mode; }
  [[nodiscard]] const Disclosure& disclosure() const { return disclosure_; }
  [[nodiscard]] const Guidance& guidance() const { return guidance_; }

 private:
  [[nodiscard]] bool is_solved() const { return grid_.status() == Status::kSolved; }
  void note_position();
  void refresh() { guidance_ = guide(grid_, disclosure_); }

  GridView grid_;  // only its reading and coaching
  Disclosure disclosure_;
  Guidance guidance_;
};

}  // namespace lens::ui
