#include "judge/mark_places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lens {

std::vector<Spot> telling_spots(const Mark& mark, const Shape& shape) {
  return std::visit(
      [&](const auto& each) -> std::vector<Spot> {
        if constexpr (requires { each.spots; }) {
          const auto is_corner = [](Spot spot) {
            return spot.x == std::round(spot.x) && spot.y == std::round(spot.y);
          };
          const auto is_slanted = [](Spot a, Spot b) { return a.x != b.x && a.y != b.y; };
          const bool rules_the_grid = std::ranges::all_of(each.spots, is_corner) &&
                                      std::ranges::adjacent_find(each.spots, is_slanted) == each.spots.end();
          return is_clear(each.colour) || rules_the_grid ? std::vector<Spot>() : each.spots;
        } else if constexpr (requires { each.cells; }) {
          return middles_of(shape, each.cells);
        } else if constexpr (requires { each.fill; }) {
          return is_clear(each.fill) && is_clear(each.outline) ? std::vector<Spot>()
                                                               : std::vector{each.centre};
        } else {
          return {each.centre};
        }
      },
      mark);
}

std::string mark_name(const Mark& mark, const Shape& shape) {
  constexpr std::string_view kNouns[] = {"line", "circle", "figure", "cage", "shading", "text"};
  const std::vector<Spot> spots = telling_spots(mark, shape);
  std::string name = fmt::format("the {}", kNouns[mark.index()]);
  if (const auto* label = std::get_if<mark::Label>(&mark))
    name = label->text == "?" ? "the mark" : fmt::format("{} \"{:.20}\"", name, label->text);
  if (const auto* cage = std::get_if<mark::Cage>(&mark); cage && !cage->label.empty())
    name += fmt::format(" \"{:.20}\"", cage->label);
  if (spots.empty()) return name;
  if (const std::optional<Cell> cell = shape.cell_at(place_at(spots[0])))
    return fmt::format("{} at {}", name, shape.name_of(*cell));
  const std::optional<Cell> near = cell_near(spots[0], shape);
  return near ? fmt::format("{} beside {}", name, shape.name_of(*near)) : name + " outside the grid";
}

std::optional<Cell> cell_near(Spot spot, const Shape& shape) {
  const auto [row, column] = place_at(spot);
  return shape.cell_at({std::clamp(row, 0, shape.extent() - 1), std::clamp(column, 0, shape.extent() - 1)});
}

}  // namespace lens
