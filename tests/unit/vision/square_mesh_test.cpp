#include "vision/lines/square_mesh.hpp"

#include <doctest/doctest.h>

namespace lens::test {

TEST_CASE("a screenshot's mesh is made square where dashes have pulled it aside, and a photo's is not") {
  const auto fitted = [](const std::function<cv::Point2f(cv::Point2f)>& place) {
    std::vector<cv::Point2f> crossings = page_crossings(9);
    for (cv::Point2f& point : crossings) point = place(point) * 50 + cv::Point2f(4, 7);
    FittedMesh lines{GridMesh(9, crossings)};
    return lines;
  };
  const FittedMesh pulled = fitted(
      [](cv::Point2f point) { return point + cv::Point2f(point.x == 8 && point.y < 3 ? 0.12F : 0, 0); });
  const GridMesh square = as_square_mesh(pulled).value_or(pulled.mesh);
  CHECK(cv::norm(square.crossings()[8] - cv::Point2f(404, 7)) < 0.1);
  CHECK_FALSE(as_square_mesh(fitted([](cv::Point2f point) { return point + cv::Point2f(point.y / 30, 0); })));
}

}  // namespace lens::test
