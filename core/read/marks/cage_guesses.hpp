#pragma once

#include "judge/cage_verdict.hpp"
#include "read/marks/rule_clues.hpp"

namespace lens {

struct CageReading {
  std::vector<Cage> likeliest;  // each sum by itself; 0 where none was seen
  std::vector<int> doubtful;    // cells of the cages whose sum or outline is unclear, in order
  // The ways to read the cages whose sums can be right together, the likeliest first.
  std::vector<CageGuess> guesses;
};

// Guesses that cost more than `max_cost` are left out.
CageReading read_cages(const RuleClues& clues, float max_cost);

}  // namespace lens
