#pragma once

#include <map>

#include "puzzle/puzzle.hpp"

namespace lens {

// The user's word on a puzzle.
struct Corrections {
  std::map<Cell, int> givens;    // its given, or 0 for none
  std::map<Cell, int> entries;   // what the player has put there, or 0 for nothing
  std::optional<Layout> layout;  // in place of the original one; its regions may be uneven

  bool operator==(const Corrections&) const = default;
  [[nodiscard]] bool empty() const { return *this == Corrections{}; }
};

Puzzle corrected(Puzzle puzzle, const Corrections& corrections);

// A puzzle, and all that the user has done to it, with undo. Only a Document changes corrections; everyone
// else gets copies. It does not know whether the puzzle came from a picture.
class Document {
 public:
  // An edit that amends is undone together with the one before it.
  enum class Edit { kNew, kAmends };

  // `written` are the player's digits that came with the puzzle; empty for none.
  explicit Document(Puzzle original, Board written = {});

  // For when the original has been read again. Where the player has since written something else, that is
  // right and the user's entry is dropped.
  void rebase(Puzzle original, Board written);

  [[nodiscard]] const Corrections& corrections() const { return history_.back().corrections; }
  [[nodiscard]] const Layout& layout() const;
  [[nodiscard]] Puzzle puzzle() const { return corrected(original_, corrections()); }
  [[nodiscard]] Board entries() const;

  void set_given(Cell cell, int value, Edit edit = Edit::kNew);
  // An entry in place of a given says that the player's digit was taken for print.
  void set_entry(Cell cell, int value, Edit edit = Edit::kNew);
  // None for the original one.
  void set_layout(std::optional<Layout> layout, Edit edit = Edit::kNew);

  [[nodiscard]] bool can_undo() const { return history_.size() > 1; }
  void undo();

 private:
  struct State {
    Corrections corrections;
    std::map<Cell, int> written_then;  // in each cell with an entry, when that was made
  };

  State& start(Edit edit);

  Puzzle original_;
  Board written_;
  std::vector<State> history_{1};  // the oldest first
};

}  // namespace lens
