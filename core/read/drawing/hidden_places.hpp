#pragma once

#include "read/drawing/ink_reader.hpp"

namespace lens {

// The pixels of a flat page under glare, a finger or the like. `darkest` is each pixel's darkest channel, and
// `depth` how much darker than its ground it is.
cv::Mat hidden_pixels(const FlatPage& flat, const cv::Mat& darkest, const cv::Mat& depth,
                      const GridMesh& mesh, const InkOptions& options);

}  // namespace lens
