#include "read/drawing/step_fit.hpp"

#include <doctest/doctest.h>

#include "read/drawing/measured_looks.hpp"
#include "vision/cells/flat_page.hpp"
#include "vision/imgproc.hpp"

namespace lens::test {

TEST_CASE("ink all along a step, or bare paper, settles what the network leans to") {
  cv::Mat flat(flat_side_px(9), flat_side_px(9), CV_8UC3, cv::Scalar::all(kFlatPaperLevel));
  const auto stroke = [&](cv::Point2f from, cv::Point2f to) {
    cv::line(flat, (from + cv::Point2f(2, 2)) * kFlatCellPx, (to + cv::Point2f(2, 2)) * kFlatCellPx,
             {200, 150, 180}, 3);
  };
  stroke({1, 1}, {2, 1});
  stroke({1, 3}, {1.5F, 3});
  stroke({1, 5}, {2, 5});
  MarkMap map(9);
  const std::pair<int, float> leanings[] = {{1, 2}, {3, 2}, {5, -2}, {7, -2}};
  for (const auto& [row, logit] : leanings) {
    map.at({1, row}).flags[kLinkFlags] = logit;
    map.at({1, row}).looks(0, 0) = std::log(0.1F);
  }
  measure_looks(flat, map);
  fit_steps_to_ink(flat, map);
  CHECK(map.flag({1, 1}, kLinkFlags) == 7);
  CHECK(map.flag({1, 3}, kLinkFlags) == 2);
  CHECK(map.flag({1, 5}, kLinkFlags) == -2);
  CHECK(map.flag({1, 7}, kLinkFlags) == -7);
}

}  // namespace lens::test
