#include "judge/crossed_lines.hpp"

#include <algorithm>

#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

bool fills_a_diagonal(const Rule& line, const Shape& shape, bool rising) {
  return std::ssize(line.cells) == shape.size() && std::ranges::all_of(line.cells, [&](Cell cell) {
           const int row = cell / shape.size();
           return cell % shape.size() == (rising ? shape.size() - 1 - row : row);
         });
}

}  // namespace

void take_crossed_lines_for_diagonals(Meaning& meaning) {
  Layout& layout = meaning.layout;
  const RuleKind* renban = &kinds::renban();
  const auto has_line = [&](bool rising) {
    return std::ranges::any_of(layout.rules, [&](const Rule& rule) {
      return rule.kind == renban && fills_a_diagonal(rule, layout.shape, rising);
    });
  };
  if (std::ranges::count(meaning.assumptions, renban, &Assumption::kind) != 1 ||
      std::ranges::count(layout.rules, renban, &Rule::kind) != 2 || layout.shape.grids().size() != 1 ||
      layout.has(kinds::diagonal()) || !has_line(false) || !has_line(true))
    return;
  std::erase_if(meaning.assumptions, [&](const Assumption& each) { return each.kind == renban; });
  std::erase_if(layout.rules, [&](const Rule& rule) { return rule.kind == renban; });
  layout.add(kinds::diagonal().when_named());
}

}  // namespace lens
