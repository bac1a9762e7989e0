#pragma once

#include <string>
#include <vector>

#include "puzzle/shape.hpp"

namespace lens {

// One thing that a reading leaves unexplained.
struct Doubt {
  // In the order in which the user is told of them.
  enum class Cause {
    kUnknownWords,  // a sentence or a key that may change a rule
    kUnknownMark,   // a mark that no rule explains, or a named rule without its marks
    kHiddenClue,    // something covers a part of a clue
    kUnreadWords,   // text that is too small or blurred to read
    kAssumption,    // a rule that nothing confirms
    kStrayInk,      // ink that the reading does not draw, or a clue of it with no ink
    kRival,         // another reading, with another solution or an unfinished search
    kUnclear,       // the picture does not bear the reading out, or has not been examined
  };

  Cause cause = Cause::kUnclear;
  // One sentence for the user, on why and what would help. Empty if the view is to blame.
  std::string advice;
  std::vector<Cell> cells;     // where to look
  bool forbids_guess = false;  // the reading is no likelier than another

  [[nodiscard]] bool may_yield_to_a_better_view() const {
    return cause >= Cause::kHiddenClue && cause != Cause::kAssumption;
  }
};

// Only a reading with an empty account may be called solved or broken.
using Account = std::vector<Doubt>;

}  // namespace lens
