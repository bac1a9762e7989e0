// Which cells a drawn line visits.
#include <algorithm>
#include <cmath>

#include "puzzle/marks.hpp"

namespace lens {
namespace {

// How far from the middle of its cell a line may bend, as where two run side by side, and may end, as at a
// circle's rim.
constexpr float kBendSlack = 0.3F;
constexpr float kEndSlack = 0.47F;
// How far a rounded corner may pass from the middle of its cell. A quarter circle between two sides does at
// 0.21.
constexpr float kCurveSlack = 0.25F;

std::optional<std::vector<Cell>> cells_straight_along(const Shape& shape, const std::vector<Spot>& spots) {
  std::vector<Cell> cells;
  for (const Spot& spot : spots) {
    const std::optional<Cell> here = shape.cell_at(place_at(spot));
    const Spot middle = middle_of(place_at(spot));
    const float slack = &spot == &spots.front() || &spot == &spots.back() ? kEndSlack : kBendSlack;
    if (!here || std::max(std::abs(spot.x - middle.x), std::abs(spot.y - middle.y)) > slack)
      return std::nullopt;
    if (cells.empty()) cells = {*here};
    const Place way = shape.place_of(*here) - shape.place_of(cells.back());
    const int steps = std::max(std::abs(way.row), std::abs(way.column));
    if (way.row != 0 && way.column != 0 && std::abs(way.row) != std::abs(way.column)) return std::nullopt;
    for (int step = 0; step < steps; ++step) {
      const std::optional<Cell> next =
          shape.cell_at(shape.place_of(cells.back()) + Place{way.row / steps, way.column / steps});
      if (!next) return std::nullopt;
      cells.push_back(*next);
    }
  }
  return cells;
}

// The middles that a curve passes. Nothing if it ever strays from the way between two of them.
std::optional<std::vector<Spot>> middles_passed(const std::vector<Spot>& spots) {
  constexpr float kStep = 0.1F;
  constexpr float kFarthestBetween = 1.6F;  // along the curve, between the reach of two middles
  std::vector<Spot> middles;
  float since_middle = 0;
  for (std::size_t i = 1; i < spots.size(); ++i) {
    const Spot from = spots[i - 1];
    const Spot way{spots[i].x - from.x, spots[i].y - from.y};
    const float length = std::hypot(way.x, way.y);
    if (length > Shape::kMaxExtent) return std::nullopt;
    const int steps = 1 + static_cast<int>(length / kStep);
    for (int step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / static_cast<float>(steps);
      const Spot spot{from.x + share * way.x, from.y + share * way.y};
      const Spot middle = middle_of(place_at(spot));
      since_middle += step == 0 ? 0 : length / static_cast<float>(steps);
      if (since_middle > kFarthestBetween) return std::nullopt;
      if (std::hypot(spot.x - middle.x, spot.y - middle.y) > kCurveSlack) continue;
      since_middle = 0;
      if (middles.empty() || middles.back() != middle) middles.push_back(middle);
    }
  }
  if (middles.empty() || middles.front() != middle_of(place_at(spots.front())) ||
      middles.back() != middle_of(place_at(spots.back())))
    return std::nullopt;
  return middles;
}

}  // namespace

std::optional<std::vector<Cell>> cells_along(const Shape& shape, const std::vector<Spot>& spots) {
  constexpr std::size_t kFewestSpotsOfCurve = 6;
  if (std::optional<std::vector<Cell>> cells = cells_straight_along(shape, spots)) return cells;
  const std::optional<std::vector<Spot>> middles =
      spots.size() < kFewestSpotsOfCurve ? std::nullopt : middles_passed(spots);
  return middles ? cells_straight_along(shape, *middles) : std::nullopt;
}

}  // namespace lens
