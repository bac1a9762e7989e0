#include "puzzle/rules/outside_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rules/finding.hpp"

namespace lens {

std::string OutsideKind::fault(const Rule& rule, const Shape& shape) const {
  const std::string name = name_of(rule, shape);
  if (shape.grids().size() > 1) return fmt::format("{} needs a single grid", name);
  if (!rule.number() || *rule.number() < 0 || *rule.number() > shape.size() * shape.size())
    return fmt::format("{} needs a number from 0 to {}", name, shape.size() * shape.size());
  if (rule.cells.size() == 1 || rule.cells.size() == 2) {
    const Place step = step_of(rule, shape);
    const Place place = shape.place_of(rule.cells[0]) - step;
    const bool is_step = std::max(std::abs(step.row), std::abs(step.column)) == 1 &&
                         (step.row != 0 && step.column != 0) == (sight == Sight::kAlongDiagonals);
    if (is_step && !shape.cell_at(place) && clue_at(shape, place, step, 0).cells == rule.cells) {
      const bool sees_every_digit =
          std::ssize(ray_of(rule, shape)) == shape.size() && shape.extent() <= shape.size();
      return sight == Sight::kAlongDiagonals || sees_every_digit
                 ? ""
                 : name + " needs a row or column that holds every digit";
    }
  }
  return fmt::format("{} must name the first two cells of its {}, from the edge", name,
                     sight == Sight::kAlongLines ? "row or column" : "diagonal");
}

bool OutsideKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  return number_for(values_of(ray_of(rule, layout.shape), full), layout.size()) == rule.number();
}

Marks OutsideKind::draw(const Rule& rule, const Shape& shape) const {
  const Place step = step_of(rule, shape);
  const Spot first = centre_of(shape, {rule.cells[0]});
  const auto before = [&](float cells) {
    return Spot{first.x - cells * static_cast<float>(step.column),
                first.y - cells * static_cast<float>(step.row)};
  };
  Marks marks = {mark::Label{before(1), std::to_string(*rule.number()), 0.5F, kBlack}};
  if (frame == Frame::kCircle) marks.emplace_back(mark::Disc{before(1), 0.8F, kTransparent, kBlack});
  if (frame == Frame::kSquare) marks.emplace_back(mark::Box{before(1), 0.66F, 0.76F, kTransparent, kBlack});
  if (sight == Sight::kAlongDiagonals)
    marks.emplace_back(mark::Stroke{{before(0.76F), before(0.56F)}, kBlack, 0.03F, true});
  return marks;
}

std::vector<Suggestion> OutsideKind::suggest(const Marks& marks, const Shape& shape) const {
  return sight == Sight::kAlongLines ? numbers_by_lines(marks, shape) : numbers_with_arrows(marks, shape);
}

std::vector<Suggestion> OutsideKind::numbers_by_lines(const Marks& marks, const Shape& shape) const {
  std::vector<Place> numbered;
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
    if (number_in(label->text)) numbered.push_back(place_at(label->centre));
  }
  std::vector<Suggestion> suggestions;
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
    const Place place = place_at(label->centre);
    const std::optional<int> number = number_in(label->text);
    if (!number || shape.cell_at(place)) continue;
    std::vector<int> used = {index};
    Frame drawn = Frame::kNone;
    for (const int other : marks_on(marks, label->centre, index)) {
      const auto* disc = std::get_if<mark::Disc>(&marks[other]);
      const auto* box = std::get_if<mark::Box>(&marks[other]);
      if (disc != nullptr && !is_clear(disc->outline)) drawn = Frame::kCircle;
      if (box != nullptr && !is_clear(box->outline)) drawn = Frame::kSquare;
      if (disc != nullptr || box != nullptr) used.push_back(other);
    }
    // The frames are no more than a habit of some programs.
    const Look look = drawn == frame ? Look::kLikely : Look::kPossible;
    for (const Place step : {Place{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      // It may stand behind other numbers.
      Place front = place;
      while (!shape.cell_at(front + step) && std::ranges::count(numbered, front + step) > 0)
        front = front + step;
      if (shape.cell_at(front + step))
        suggestions.push_back({{clue_at(shape, front, step, *number)}, used, look});
    }
  }
  return suggestions;
}

std::vector<Suggestion> OutsideKind::numbers_with_arrows(const Marks& marks, const Shape& shape) const {
  constexpr float kLabelReach = 0.65F;  // from the arrow's tail
  std::vector<Suggestion> suggestions;
  for (const auto& [index, arrow] : marks_of_type<mark::Stroke>(marks)) {
    const Spot tail = arrow->spots.front();
    const Spot tip = arrow->spots.back();
    const Spot way{tip.x - tail.x, tip.y - tail.y};
    if (!arrow->has_arrowhead || shape.cell_at(place_at(tail)) ||
        2 * std::min(std::abs(way.x), std::abs(way.y)) <= std::max(std::abs(way.x), std::abs(way.y)))
      continue;
    const Place step{way.y < 0 ? -1 : 1, way.x < 0 ? -1 : 1};
    Suggestion nearest;
    float least = kLabelReach;
    for (const auto& [other, label] : marks_of_type<mark::Label>(marks)) {
      const float distance = std::hypot(label->centre.x - tail.x, label->centre.y - tail.y);
      const std::optional<int> number = number_in(label->text);
      if (distance > least || !number) continue;
      least = distance;
      // It points through the corner that is nearest to its tip.
      const Place place = place_at({std::round(tip.x) - 0.5F * static_cast<float>(step.column),
                                    std::round(tip.y) - 0.5F * static_cast<float>(step.row)});
      nearest = {{clue_at(shape, place, step, *number)}, {index, other}};
    }
    if (!nearest.rules.empty()) suggestions.push_back(std::move(nearest));
  }
  return suggestions;
}

std::vector<Rule> OutsideKind::invent(const Shape& shape, const Board& solution, std::mt19937& random) const {
  const int size = shape.size();
  const int slant = sight == Sight::kAlongDiagonals ? 1 : 0;
  std::vector<Rule> clues;
  for (int line = 0; line < size; ++line) {
    // Each side's clues slant another way, so that no two stand in one place.
    const std::pair<Place, Place> stands[] = {{{-1, line}, {1, slant}},
                                              {{line, size}, {slant, -1}},
                                              {{size, line}, {-1, -slant}},
                                              {{line, -1}, {-slant, 1}}};
    for (const auto& [place, step] : stands) {
      Rule clue = clue_at(shape, place, step, 0);
      if (clue.cells.size() < 2) continue;
      const std::optional<int> number = number_for(values_of(ray_of(clue, shape), solution), size);
      if (number) clues.push_back(clue_at(shape, place, step, *number));
    }
  }
  return some_of(std::move(clues), 3, random);
}

Rule OutsideKind::clue_at(const Shape& shape, Place place, Place step, int number) const {
  Rule rule{.kind = this, .numbers = {number}};
  for (place = place + step; rule.cells.size() < 2 && shape.cell_at(place); place = place + step)
    rule.cells.push_back(*shape.cell_at(place));
  return rule;
}

Place OutsideKind::step_of(const Rule& rule, const Shape& shape) {
  const Place first = shape.place_of(rule.cells[0]);
  if (rule.cells.size() > 1) return shape.place_of(rule.cells[1]) - first;
  // A diagonal of one cell cuts a corner.
  return {first.row == 0 ? 1 : -1, first.column == 0 ? -1 : 1};
}

std::vector<Cell> OutsideKind::ray_of(const Rule& rule, const Shape& shape) {
  std::vector<Cell> cells;
  for (Place place = shape.place_of(rule.cells[0]); shape.cell_at(place);
       place = place + step_of(rule, shape))
    cells.push_back(*shape.cell_at(place));
  return cells;
}

}  // namespace lens
