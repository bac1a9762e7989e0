#pragma once

#include "solve/generator.hpp"

namespace lens::test {

struct SamplePuzzle {
  Rules rules;
  Board givens;
  Board solution;
};

// One puzzle of every size and variant, and of some mixed ones. Those up to 9x9 have no given to spare.
std::vector<SamplePuzzle> puzzles_of_every_kind(std::uint32_t seed);

}  // namespace lens::test
