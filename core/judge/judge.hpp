#pragma once

#include "judge/options.hpp"
#include "judge/verdict.hpp"
#include "puzzle/evidence.hpp"

namespace lens {

// Finds the likeliest reading with exactly one solution. It is solved only if it accounts for every word and
// every mark, and has no rival.
Verdict judge(const Evidence& evidence, const JudgeOptions& options = {});

// The same for a text or a link.
Verdict judge_stated(const StatedPuzzle& stated, const ToldRules& told = {},
                     const JudgeOptions& options = {});

// Whether the unsolved verdict `now` merely casts doubt on an earlier answer: it shows the same shape and
// rules wherever it is clear, and no given that speaks against that solution.
bool only_adds_doubt(const Verdict& solved, const Verdict& now);

}  // namespace lens
