#include "formats/drawn_grid.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

std::optional<Cell> cell_shaded_by(const Mark& mark, const Shape& shape) {
  const auto* box = std::get_if<mark::Box>(&mark);
  if (box == nullptr || std::abs(box->width - 1) > 0.06F || std::abs(box->height - 1) > 0.06F ||
      box->has_round_ends || box->degrees != 0 || is_clear(box->fill))
    return std::nullopt;
  const std::vector<Cell> cells = cells_meeting_at(shape, box->centre);
  return cells.size() == 1 ? std::optional(cells[0]) : std::nullopt;
}

std::vector<Cell> take_patch(std::set<Cell>& cells, const Shape& shape) {
  std::vector<Cell> patch = {cells.extract(cells.begin()).value()};
  for (std::size_t i = 0; i < patch.size(); ++i) {
    for (const Cell near : side_neighbours(shape, patch[i])) {
      if (cells.erase(near) > 0) patch.push_back(near);
    }
  }
  std::ranges::sort(patch);
  return patch;
}

}  // namespace

Marks with_shading_gathered(Marks marks, const Shape& shape) {
  using Shaded = std::pair<Colour, std::set<Cell>>;
  std::vector<Shaded> by_colour;
  std::erase_if(marks, [&](const Mark& mark) {
    const std::optional<Cell> cell = cell_shaded_by(mark, shape);
    if (!cell) return false;
    const Colour colour = std::get<mark::Box>(mark).fill;
    const auto known = std::ranges::find(by_colour, colour, &Shaded::first);
    (known == by_colour.end() ? by_colour.emplace_back(colour, std::set<Cell>()) : *known)
        .second.insert(*cell);
    return true;
  });
  Marks shadings;
  for (auto& [colour, cells] : by_colour) {
    if (std::ssize(cells) == shape.size()) {
      shadings.emplace_back(mark::Shading{{cells.begin(), cells.end()}, colour});
      continue;
    }
    while (!cells.empty()) shadings.emplace_back(mark::Shading{take_patch(cells, shape), colour});
  }
  marks.insert(marks.begin(), shadings.begin(), shadings.end());
  return marks;
}

}  // namespace lens
