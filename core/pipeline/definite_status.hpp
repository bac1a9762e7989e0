#pragma once

#include "judge/verdict.hpp"

namespace lens {

// Whether the judge stands by the puzzle of such a verdict. With any other, that is only a first reading.
constexpr bool is_definite(Status status) {
  return status == Status::kSolved || status == Status::kNoSolution || status == Status::kMultipleSolutions;
}

}  // namespace lens
