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

// `leasts` are by part, and `spare` is what they leave.
Telling tally_text(const Position& position, const Tally& tally, const std::vector<int>& leasts, int spare,
                   const Options& before, const Options& after, const Cells& targets);

}  // namespace lens::coach
