#pragma once

#include "coach/setter.hpp"

namespace lens {

// From the user's words. Throws std::invalid_argument or std::runtime_error with the cause.
PuzzleOrder order_of(int size, const std::vector<std::string>& rules, std::string difficulty);

}  // namespace lens
