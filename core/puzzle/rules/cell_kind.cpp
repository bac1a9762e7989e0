#include "puzzle/rules/cell_kind.hpp"

#include "puzzle/rules/figures.hpp"

namespace lens {

std::string CellKind::fault(const Rule& rule, const Shape& shape) const {
  return cell_fault(rule, shape);
}

Marks CellKind::draw(const Rule& rule, const Shape& shape) const {
  return {mark::Disc{centre_of(shape, rule.cells), 0.84F, kTransparent, rim_, 0.04F}};
}

std::vector<Suggestion> CellKind::suggest(const Marks& marks, const Shape& shape) const {
  const std::vector<Suggestion> cells = marked_cells(*this, marks, shape);
  return info.forms.empty() ? cells : in_every_form(cells);
}

std::vector<Rule> CellKind::invent(const Shape& shape, const Board& solution, std::mt19937& random) const {
  const int form = info.forms.empty() ? 0 : static_cast<int>(random() % info.forms.size());
  std::vector<Rule> clues;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (const Rule clue{this, form, {}, {cell}}; holds(clue, {shape}, solution)) clues.push_back(clue);
  }
  return clues;
}

std::vector<Cell> CellKind::cells_of_kind(const Layout& layout) const {
  AnyCells cells;
  for (const Rule& rule : layout.rules) {
    if (rule.kind == this) cells.add(rule.cells[0]);
  }
  return cells.list();
}

}  // namespace lens
