#pragma once

#include "coach/deduction.hpp"

namespace lens::coach {

// The steps of one way as they are told: each rule is said once, each elimination is made once, and what
// clues of one kind say by themselves is one step. `start` is what the cells may hold before them.
std::vector<Step> told(const Position& position, const Options& start, std::vector<Deduction> way);

}  // namespace lens::coach
