#pragma once

#include "coach/deduction.hpp"

namespace lens::coach {

// The steps to the digit that takes the fewest words, among those that the easiest techniques reach. Each
// has only the eliminations that the digit needs. Empty if there is none. `position` is left as it was.
std::vector<Step> short_way(Position& position, const std::stop_token& stop);

}  // namespace lens::coach
