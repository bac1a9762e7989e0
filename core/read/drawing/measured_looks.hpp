#pragma once

#include "read/drawing/mark_map.hpp"

namespace lens {

// Adds what is better measured than learned: the colours of grounds, lines, figures and dots.
// `flat` is the picture that `map` was read from.
void measure_looks(const cv::Mat& flat, MarkMap& map);

// `at` is in cells from the middle of the first one. The colour is as on white paper.
cv::Vec3f colour_at(const cv::Mat& flat, cv::Point2f at);

}  // namespace lens
