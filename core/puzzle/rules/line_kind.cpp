#include "puzzle/rules/line_kind.hpp"

#include <algorithm>

#include "puzzle/rules/finding.hpp"

namespace lens {
namespace {

bool look_alike(const Mark& a, const Mark& b) {
  const auto* first = std::get_if<mark::Disc>(&a);
  const auto* second = std::get_if<mark::Disc>(&b);
  return first == nullptr || second == nullptr ||
         ((first->fill == second->fill || (is_clear(first->fill) && is_clear(second->fill))) &&
          first->outline == second->outline);
}

}  // namespace

std::string LineKind::fault(const Rule& rule, const Shape& shape) const {
  return line_fault(rule, shape);
}

Marks LineKind::draw(const Rule& rule, const Shape& shape) const {
  const std::vector<Spot> spots = middles_of(shape, rule.cells);
  Marks marks = {mark::Stroke{spots, style.colour, style.width}};
  for (const Spot end : {spots.front(), spots.back()}) {
    if (style.ends == Ends::kCircles) marks.emplace_back(mark::Disc{end, 0.8F, kWhite, style.colour, 0.05F});
    if (style.ends == Ends::kDiamonds)
      marks.emplace_back(mark::Box{end, 0.6F, 0.6F, kWhite, style.colour, 0.05F, 45});
  }
  return marks;
}

std::vector<Suggestion> LineKind::suggest(const Marks& marks, const Shape& shape) const {
  constexpr float kThinnestThermometer = 0.28F;
  constexpr float kThinnestPlainLine = 0.13F;  // between two circles, which may be other clues'
  std::vector<Suggestion> suggestions;
  for (const Path& path : paths_in(marks, shape)) {
    if (path.stroke->has_arrowhead) continue;
    const auto ends_at = [&](Cell cell) {
      return style.ends == Ends::kDiamonds ? diamonds_in(marks, shape, cell) : circles_in(marks, shape, cell);
    };
    const bool has_usual_colour = share_a_hue(path.stroke->colour, style.colour);
    const std::vector<Cell>& cells = path.cells;
    if (style.ends == Ends::kPlain) {
      const bool has_bulb = !bulbs_in(marks, shape, cells.front(), path).empty() ||
                            !bulbs_in(marks, shape, cells.back(), path).empty();
      if (has_bulb && path.stroke->width > kThinnestThermometer) continue;
      const auto is_capped = [&](Cell cell) {
        return !ends_at(cell).empty() || !diamonds_in(marks, shape, cell).empty();
      };
      const bool is_bare = !has_bulb && !(is_capped(cells.front()) && is_capped(cells.back()) &&
                                          path.stroke->width < kThinnestPlainLine);
      suggestions.push_back({{{.kind = this, .cells = cells}},
                             {path.mark},
                             is_bare && has_usual_colour ? Look::kUsual : Look::kPossible});
      continue;
    }
    if (ends_at(cells.front()).empty() || ends_at(cells.back()).empty()) continue;
    Suggestion& chain = suggestions.emplace_back(Suggestion{
        {}, {path.mark}, has_usual_colour || style.ends == Ends::kDiamonds ? Look::kUsual : Look::kPossible});
    // One stroke may run on through several circles.
    auto start = cells.begin();
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
      const std::vector<int> ends = ends_at(*cell);
      if (ends.empty() ||
          (cell + 1 != cells.end() && !look_alike(marks[ends[0]], marks[ends_at(cells[0])[0]])))
        continue;
      chain.marks.insert(chain.marks.end(), ends.begin(), ends.end());
      Rule link{.kind = this, .cells = {start, cell + 1}};
      if (fault(link, shape).empty()) chain.rules.push_back(std::move(link));
      start = cell;
    }
  }
  return suggestions;
}

std::vector<Rule> LineKind::invent(const Shape& shape, const Board& solution, std::mt19937& random) const {
  const Layout layout{shape};
  std::vector<Rule> lines;
  std::vector<bool> taken(shape.cell_count());
  for (int attempt = 0; attempt < 4 * shape.cell_count() && std::ssize(lines) < shape.size(); ++attempt) {
    const int length = 3 + static_cast<int>(random() % 4);
    Rule line{.kind = this,
              .cells = random_walk(
                  shape, length, taken, [](const auto&, Cell) { return true; }, random)};
    if (std::ssize(line.cells) < length || !fault(line, shape).empty() || !holds(line, layout, solution))
      continue;
    for (const Cell cell : line.cells) taken[cell] = true;
    lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<Cell> LineKind::cells_once(const Rule& rule) {
  std::vector<Cell> cells = rule.cells;
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::vector<Cell> LineKind::unrolled(const Rule& rule) {
  std::vector<Cell> cells = rule.cells;
  if (is_loop(rule)) cells.push_back(rule.cells[1]);
  return cells;
}

}  // namespace lens
