#include "support/pointing.hpp"

#include <doctest/doctest.h>

namespace lens::test {

TEST_CASE("a resting finger selects its cell once, and a passing one selects none") {
  for (int seed = 0; seed < 3; ++seed) {
    INFO("seed ", seed);
    const Pointing resting = point_at_a_page(seed, true);
    CHECK(resting.selected == std::vector{resting.aimed_at});
    CHECK(point_at_a_page(seed, false).selected.empty());
  }
}

}  // namespace lens::test
