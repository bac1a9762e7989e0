#pragma once

#include "overlay/disclosure.hpp"

namespace lens::ui {

// The picture keeps the mode that the user has chosen for it. The board starts each puzzle afresh, so that
// one puzzle's solution does not spoil the next. Main thread.
class Modes {
 public:
  // `named` is from the command line, and holds for both until the user chooses another.
  Modes(std::optional<Mode> named, std::optional<Mode> saved)
      : named_(named), of_picture_(named ? named : saved) {}

  void choose_for_picture(std::optional<Mode> mode) {
    of_picture_ = mode;
    named_.reset();
  }
  void choose_for_board(Mode mode) {
    of_board_ = mode;
    if (named_ == Mode::kSolution) named_.reset();
    // Whoever asks to be told nothing does not want the next page solved either.
    if (mode == Mode::kPlay && of_picture_) of_picture_ = mode;
  }
  void start_puzzle() { of_board_.reset(); }

  [[nodiscard]] std::optional<Mode> of_picture() const { return of_picture_; }
  // A page whose solution `was_shown` in the picture has nothing left to spoil.
  [[nodiscard]] Mode of_board(bool was_shown, bool checks_as_you_type) const {
    if (of_board_ || named_) return of_board_ ? *of_board_ : *named_;
    if (was_shown && of_picture_ == Mode::kSolution) return Mode::kSolution;
    return checks_as_you_type ? Mode::kCheck : Mode::kPlay;
  }

 private:
  std::optional<Mode> named_;
  std::optional<Mode> of_picture_;
  std::optional<Mode> of_board_;
};

}  // namespace lens::ui
