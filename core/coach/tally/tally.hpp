#pragma once

#include "coach/deduction.hpp"
#include "coach/tally/equation.hpp"

namespace lens::coach {

inline constexpr double kSmallTally = 7;

// An equation whose empty cells are shared out among parts. What the parts' least totals leave of its total
// is all the room that any of them has.
struct Tally {
  Equation equation;
  std::vector<Part> parts;  // whose weights add up to the equation's
  double size = 0;          // about the number of its houses, clues and parts

  // The same once more cells are filled.
  [[nodiscard]] Tally in(const Position& position) const;
  // Those of the parts, and any others that their clues look at.
  [[nodiscard]] Cells cells() const;
};

std::shared_ptr<const Argument> argument_of(const Position& position, Tally tally);

// A tally, worked out for what the cells may hold.
struct Reckoning {
  std::vector<int> leasts;                                     // by part
  int spare = 0;                                               // that they leave
  std::map<Cell, std::array<int, kLargestTalliedSize>> costs;  // how much of that each candidate would use up
};

Telling tally_text(const Position& position, const Tally& tally, const Reckoning& reckoning,
                   const Options& before, const Options& after, const Cells& targets);

}  // namespace lens::coach
