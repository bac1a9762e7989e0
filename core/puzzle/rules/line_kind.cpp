#include "puzzle/rules/line_kind.hpp"

#include <algorithm>

namespace lens {

std::string LineKind::fault(const Rule& rule, const Shape& shape) const {
  return line_fault(rule, shape);
}

Marks LineKind::draw(const Rule& rule, const Shape& shape) const {
  const std::vector<Spot> spots = middles_of(shape, rule.cells);
  Marks marks = {mark::Stroke{spots, look.colour, look.width}};
  for (const Spot end : {spots.front(), spots.back()}) {
    if (look.ends == Ends::kCircles) marks.emplace_back(mark::Disc{end, 0.8F, kWhite, look.colour, 0.05F});
    if (look.ends == Ends::kDiamonds)
      marks.emplace_back(mark::Box{end, 0.6F, 0.6F, kWhite, look.colour, 0.05F, 45});
  }
  return marks;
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
