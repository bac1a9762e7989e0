#include "read/drawing/routes.hpp"

#include <doctest/doctest.h>

namespace lens::test {

TEST_CASE("two shafts that join have an arrow each, to the one head") {
  const Tangle tangle{.steps = {{{0, 2}, {0, 1}},
                                {{0, 1}, {1, 1}},
                                {{2, 2}, {2, 1}},
                                {{2, 1}, {1, 1}},
                                {{1, 1}, {1, 0}, false, true}},
                      .rings = {{0, 2}, {2, 2}}};
  const std::vector<Route> routes = routings_of(tangle, {})[0].routes;
  REQUIRE(routes.size() == 2);
  for (const Route& route : routes) {
    const int side = route.cells[0].x;
    CHECK(route.has_arrowhead);
    CHECK(route.cells == std::vector<cv::Point>{{side, 2}, {side, 1}, {1, 1}, {1, 0}});
  }
  CHECK(routes[0].cells != routes[1].cells);
}

}  // namespace lens::test
