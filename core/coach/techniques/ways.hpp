#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// The ways to fill `cells`, which are empty, that `constraints` do not rule out, and in which those that see
// each other differ. Null if there are too many. The constraints are among the position's own.
std::shared_ptr<const Ways> ways_to_fill(const Position& position, std::span<const Constraint> constraints,
                                         const std::vector<Cell>& cells, const Options& options);

}  // namespace lens::coach
