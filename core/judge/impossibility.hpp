#pragma once

#include "puzzle/puzzle.hpp"

namespace lens {

// The plainest reason why a puzzle has no solution, as a clause: "r1c2 and r1c7 are both 4". Empty if it
// takes more than one rule to see.
std::string impossibility_in(const Puzzle& puzzle);

}  // namespace lens
