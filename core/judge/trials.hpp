#pragma once

#include "judge/options.hpp"
#include "judge/verdict.hpp"
#include "puzzle/evidence.hpp"
#include "solve/solver.hpp"

namespace lens {

// One way to read all that is drawn and printed.
struct DrawnReading {
  Marks marks;
  Board givens;
  float cost = 0;
};

// Tries the meanings of `readings`, which come cheapest first, for one with exactly one solution. It takes
// the layout and the words from `evidence`.
Verdict judge_readings(std::vector<DrawnReading> readings, const Evidence& evidence,
                       const TrialOptions& options);

Verdict verdict_of(Puzzle puzzle, SolveResult result);

}  // namespace lens
