#pragma once

#include "read/network.hpp"
#include "vision/orientation.hpp"

namespace lens {

// The turn that makes the symbols upright and unmirrored. `crops` are those that can tell, the clearest
// first, and `votes` are their CellScores::upright as they are.
Orientation find_upright(CellNetwork& network, const std::vector<cv::Mat>& crops,
                         const std::vector<float>& votes);

}  // namespace lens
