#include "puzzle/primitives.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace lens::test {
namespace {

template <typename Part>
Part part_of(const Mark& mark, std::size_t index, const MarkStyle& style = {}) {
  return std::get<Part>(primitives_of(mark, Shape(), style).at(index));
}

bool has_ink_at(const primitive::Dashes& dashes, Spot spot) {
  return std::ranges::any_of(dashes.areas, [&](const Area& area) {
    return area.top_left.x <= spot.x && spot.x <= area.bottom_right.x && area.top_left.y <= spot.y &&
           spot.y <= area.bottom_right.y;
  });
}

}  // namespace

TEST_CASE("discs, pills and diamonds know how far a spot is from their ink") {
  const mark::Disc disc{{1, 1}, 0.8F, kWhite, kBlack, 0.1F};
  CHECK(distance_from(part_of<primitive::Figure>(disc, 0), {1, 1}) == doctest::Approx(-0.4));
  CHECK(distance_from(part_of<primitive::Figure>(disc, 1), {1, 1}) == doctest::Approx(0.35));
  CHECK(bounds_of(part_of<primitive::Figure>(disc, 1)).top_left.x == doctest::Approx(0.55));
  const mark::Box pill{.centre = {2, 2}, .width = 2, .height = 1, .degrees = 90, .has_round_ends = true};
  CHECK(distance_from(part_of<primitive::Figure>(pill, 0), {2, 4}) == doctest::Approx(1));
  CHECK(distance_from(part_of<primitive::Figure>(pill, 0), {4, 2}) == doctest::Approx(1.5));
  const mark::Box diamond{.centre = {2, 2}, .width = 1, .height = 1, .degrees = 45};
  CHECK(distance_from(part_of<primitive::Figure>(diamond, 0), {2, 2}) == doctest::Approx(-0.5));
  CHECK(distance_from(part_of<primitive::Figure>(diamond, 0), {3, 2}) == doctest::Approx(1 - std::sqrt(0.5)));
}

TEST_CASE("an arrow has barbs, and in some styles a filled head") {
  const mark::Stroke arrow{{{0, 1}, {2, 1}}, kBlack, 0.02F, true};
  CHECK(distance_from(part_of<primitive::Line>(arrow, 0), {1.84F, 1.16F}) < 0);
  CHECK(primitives_of(arrow, Shape()).size() == 1);
  CHECK(distance_from(part_of<primitive::Figure>(arrow, 1, {.has_filled_arrowheads = true}), {1.9F, 1.05F}) <
        0);
}

TEST_CASE("a cage's outline goes round its corners, and leaves room for its sum") {
  const auto outline =
      part_of<primitive::Dashes>(mark::Cage{{0, 1, 9}, ""}, 0, {.cage_inset = 0.1F, .dash_duty = 1});
  for (const Spot spot : {Spot{0.1F, 0.15F}, {1.02F, 0.1F}, {0.95F, 0.9F}, {0.9F, 0.95F}, {0.5F, 1.9F}})
    CHECK(has_ink_at(outline, spot));
  for (const Spot spot : {Spot{0.9F, 0.5F}, {0.5F, 0.9F}, {1.95F, 0.1F}})
    CHECK_FALSE(has_ink_at(outline, spot));
  const mark::Cage with_sum{{0, 1, 9}, "17"};
  CHECK(part_of<primitive::Text>(with_sum, 0).text == "17");
  CHECK_FALSE(has_ink_at(part_of<primitive::Dashes>(with_sum, 1, {.cage_inset = 0.1F, .dash_duty = 1}),
                         {0.1F, 0.15F}));
}

TEST_CASE("a label's lines are centred on its spot, and what has no ink is left out") {
  const mark::Label label{{3, 3}, "12\n \n34", 0.5F};
  CHECK(part_of<primitive::Text>(label, 0).centre.y == doctest::Approx(2.55));
  CHECK(part_of<primitive::Text>(label, 1).centre.y == doctest::Approx(3.45));
  CHECK(primitives_of(mark::Stroke{{{1, 1}}, kBlack, 0.1F, true}, Shape()).empty());
  CHECK(primitives_of(mark::Disc{{1, 1}, 1, kTransparent}, Shape()).empty());
}

}  // namespace lens::test
