#include "puzzle/rules/arrow_kind.hpp"

#include "puzzle/rules/arrow.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {

std::string ArrowKind::fault(const Rule& rule, const Shape& shape) const {
  return kinds::arrow().fault(rule, shape);
}

Marks ArrowKind::draw(const Rule& rule, const Shape& shape) const {
  Marks marks = kinds::arrow().draw(rule, shape);
  std::get<mark::Stroke>(marks[0]).colour = colour_;
  return marks;
}

std::vector<Suggestion> ArrowKind::suggest(const Marks& marks, const Shape& shape) const {
  return taken_for(*this, kinds::arrow().suggest(marks, shape));
}

std::vector<Rule> ArrowKind::invent(const Shape& shape, const Board& solution, std::mt19937& random) const {
  std::vector<Rule> arrows;
  std::vector<bool> taken(shape.cell_count());
  for (int attempt = 0; attempt < 6 * shape.cell_count() && std::ssize(arrows) < shape.size(); ++attempt) {
    Rule arrow{this,
               0,
               {},
               random_walk(
                   shape, 3 + attempt % 2, taken, [](const auto&, Cell) { return true; }, random)};
    if (arrow.cells.size() < 3 || !holds(arrow, {shape}, solution)) continue;
    for (const Cell cell : arrow.cells) taken[cell] = true;
    arrows.push_back(std::move(arrow));
  }
  return arrows;
}

int ArrowKind::number_in_head(const Rule& rule, const Board& full) {
  int number = 0;
  for (const Cell cell : arrow_head(rule)) number = 10 * number + full[cell];
  return number;
}

}  // namespace lens
