#include "read/drawing/lone_marks.hpp"

#include <doctest/doctest.h>

namespace lens::test {

TEST_CASE("a faint mark counts for less on a page with no clear one of its sort") {
  MarkMap map(9);
  map.at({2, 3}).flags[kDiscFlag] = map.at({2, 3}).flags[kRingFlag] = 1;
  map.at({6, 6}).flags[kRingFlag] = 8;
  for (const cv::Point cell : map.inner_cells())
    map.at(cell).signs(0, kNoSign) = map.at(cell).signs(1, kNoSign) = 10;
  map.at({1, 1}).signs(0, kXSign) = map.at({4, 1}).signs(1, kBlackDotSign) = 11;
  map.at({5, 5}).signs(0, kWhiteDotSign) = 18;
  const MarkMap weighed = with_lone_marks_doubted(map, {});
  CHECK(weighed.flag({2, 3}, kDiscFlag) == -2);
  CHECK(weighed.flag({2, 3}, kRingFlag) == 1);
  CHECK(weighed.at({1, 1}).signs(0, kXSign) == 8);
  CHECK(weighed.at({4, 1}).signs(1, kBlackDotSign) == 11);
}

}  // namespace lens::test
