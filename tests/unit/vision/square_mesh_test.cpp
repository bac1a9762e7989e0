#include "vision/lines/square_mesh.hpp"

#include <doctest/doctest.h>

#include "vision/detect/detector.hpp"
#include "vision/imgproc.hpp"

namespace lens::test {
namespace {

constexpr int kCellPx = 60;
const cv::Point kOrigin(14, 17);

// Pale lines, and black dashes on both sides of each.
cv::Mat screenshot_of_cages() {
  cv::Mat grey(580, 580, CV_8U, 255);
  for (int axis = 0; axis < 2; ++axis, grey = grey.t()) {
    const cv::Point origin = axis == 0 ? kOrigin : cv::Point(kOrigin.y, kOrigin.x);
    for (int line = 0; line <= 9; ++line) {
      const int x = origin.x + line * kCellPx;
      const bool is_heavy = line % 3 == 0;
      grey(cv::Rect(is_heavy ? x - 1 : x, origin.y, is_heavy ? 3 : 1, 9 * kCellPx)) = is_heavy ? 0 : 235;
      for (int y = origin.y; y < origin.y + 9 * kCellPx - 6 && line % 9 != 0; y += 11) {
        for (const int side : {-5, 5}) grey(cv::Rect(x + side, y, 1, 6)) = 0;
      }
    }
  }
  return grey;
}

}  // namespace

TEST_CASE("a screenshot's mesh lies on its pale lines, and not on the dashes beside them") {
  Pyramid pyramid(screenshot_of_cages());
  const std::vector<FoundGrid> grids = search_thoroughly(pyramid, {}, nullptr);
  REQUIRE(grids.size() == 1);
  const std::vector<cv::Point2f> ideal = page_crossings(9);
  REQUIRE(grids[0].lines.mesh.size() == 9);
  for (std::size_t index = 0; index < ideal.size(); ++index)
    CHECK(cv::norm(grids[0].lines.mesh.crossings()[index] - ideal[index] * kCellPx - cv::Point2f(kOrigin)) <
          0.6);
}

TEST_CASE("a picture that is turned by a degree is not taken for a screenshot") {
  const cv::Rect2f area(kOrigin, cv::Size(9 * kCellPx, 9 * kCellPx));
  cv::Mat grey = screenshot_of_cages();
  CHECK(square_mesh_in(grey, area, 9, LineTone::kDark));
  cv::warpAffine(grey.clone(), grey, cv::getRotationMatrix2D({290, 290}, 1, 1), grey.size(), cv::INTER_LINEAR,
                 cv::BORDER_REPLICATE);
  CHECK_FALSE(square_mesh_in(grey, area, 9, LineTone::kDark));
}

}  // namespace lens::test
