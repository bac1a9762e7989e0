#include "puzzle/marks.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace lens {
namespace {

// In cell widths. From 0.25 on, a spot could be near both a cell's middle and its side.
constexpr float kNear = 0.2F;

// The rows or columns that touch a coordinate: one at a middle, two on a line.
std::vector<int> lines_touching(float coordinate) {
  const auto line = static_cast<int>(std::lround(coordinate));
  if (std::abs(coordinate - static_cast<float>(line)) <= kNear) return {line - 1, line};
  const float first = std::floor(coordinate);
  if (std::abs(coordinate - first - 0.5F) <= kNear) return {static_cast<int>(first)};
  return {};
}

}  // namespace

void require_few_marks(const Marks& marks) {
  std::size_t count = marks.size();
  for (const auto& [index, stroke] : marks_of_type<mark::Stroke>(marks)) count += stroke->spots.size();
  if (count > 5000) throw std::runtime_error("its drawing has more than 5000 marks and bends");
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) require_short_label(label->text);
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) require_short_label(cage->label);
}

void require_short_label(const std::string& text) {
  if (text.size() > 500) throw std::runtime_error("its drawing has a text of more than 500 bytes");
}

Colour colour_of(const Mark& mark) {
  return std::visit(
      [](const auto& each) {
        if constexpr (requires { each.fill; }) {
          return is_clear(each.fill) && !is_clear(each.outline) && !is_grey(each.outline) ? each.outline
                                                                                          : each.fill;
        } else if constexpr (requires { each.colour; }) {
          return each.colour;
        } else {
          return kBlack;
        }
      },
      mark);
}

bool are_near(Spot a, Spot b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= kNear;
}

Place place_at(Spot spot) {
  return {static_cast<int>(std::floor(spot.y)), static_cast<int>(std::floor(spot.x))};
}

Spot middle_of(Place place) {
  return {static_cast<float>(place.column) + 0.5F, static_cast<float>(place.row) + 0.5F};
}

Spot centre_of(const Shape& shape, const std::vector<Cell>& cells) {
  Place sum;
  for (const Cell cell : cells) sum = sum + shape.place_of(cell);
  const auto count = static_cast<float>(cells.size());
  return {static_cast<float>(sum.column) / count + 0.5F, static_cast<float>(sum.row) / count + 0.5F};
}

std::vector<Spot> middles_of(const Shape& shape, const std::vector<Cell>& cells) {
  std::vector<Spot> spots;
  spots.reserve(cells.size());
  for (const Cell cell : cells) spots.push_back(centre_of(shape, {cell}));
  return spots;
}

std::vector<Cell> cells_meeting_at(const Shape& shape, Spot spot) {
  std::vector<Cell> cells;
  for (const int row : lines_touching(spot.y)) {
    for (const int column : lines_touching(spot.x)) {
      const std::optional<Cell> cell = shape.cell_at({row, column});
      if (!cell) return {};
      cells.push_back(*cell);
    }
  }
  return cells;
}

Depth depth_of(const Mark& mark, const Shape& shape) {
  if (std::holds_alternative<mark::Shading>(mark)) return Depth::kPaper;
  if (const auto* disc = std::get_if<mark::Disc>(&mark))
    return cells_meeting_at(shape, disc->centre).size() > 1 ? Depth::kOverLines : Depth::kUnderLines;
  return std::holds_alternative<mark::Stroke>(mark) || std::holds_alternative<mark::Box>(mark)
             ? Depth::kUnderLines
             : Depth::kOverLines;
}

float margin_needed(const Marks& marks, const Shape& shape) {
  constexpr float kWidest = 2;  // what lies farther out is cut off
  const float half = static_cast<float>(shape.extent()) / 2;
  float margin = 0;
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
    const float beyond = std::max(std::abs(label->centre.x - half), std::abs(label->centre.y - half)) - half;
    if (beyond > 0) margin = std::max(margin, std::min(beyond + 0.45F, kWidest));
  }
  return margin;
}

}  // namespace lens
