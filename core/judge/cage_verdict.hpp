#pragma once

#include "judge/verdict.hpp"

namespace lens {

// One way to read a killer's cages.
struct CageGuess {
  std::vector<Cage> cages;
  float cost = 0;
};

// Like judge_reading, when the cages are uncertain too. `guesses` come cheapest first; if one is trusted, it
// replaces the cages of `layout`. `doubtful` are the cells to blame otherwise.
Verdict judge_cages(Layout& layout, const std::vector<CageGuess>& guesses, const std::vector<int>& doubtful,
                    const std::vector<GivenOdds>& odds, const TrustOptions& options);

}  // namespace lens
