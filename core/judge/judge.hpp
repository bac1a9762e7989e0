#pragma once

#include "judge/options.hpp"
#include "judge/verdict.hpp"
#include "puzzle/evidence.hpp"

namespace lens {

// Finds the likeliest reading with exactly one solution, and says `kSolved` only if it can be trusted.
Verdict judge(const Evidence& evidence, const JudgeOptions& options = {});

// The same for a text or a link. There is no later view to wait for, so it searches for longer, and a full
// grid is solved like any other.
Verdict judge_stated(const StatedPuzzle& stated, const ToldRules& told = {},
                     const TrialOptions& options = {});

// For a picture whose marks may be of any kind. It tries fewer readings than `judge`, and many meanings.
Verdict judge_drawn(const Evidence& evidence, const DrawnOptions& options = {});

// The first choice for everything, with no solving.
Verdict first_sight(const Evidence& evidence, const JudgeOptions& options = {});

// Whether `evidence`, which gave the unsolved verdict `now`, merely casts doubt on an earlier answer: it
// shows the same shape and rules wherever it is clear, and no given that speaks against that solution.
bool only_adds_doubt(const Verdict& solved, const Evidence& evidence, const Verdict& now);

}  // namespace lens
