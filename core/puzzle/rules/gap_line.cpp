#include "puzzle/rules/gap_line.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens {

std::string GapLineKind::apart_by(const std::string& gap) {
  return fmt::format(
      "<differ-by> {0} [from <neighbour>] / be {0} (apart [from each other] / [away] from <neighbour>) / "
      "differ at least by {1} "
      "/ "
      "have minimum difference of {1} / difference|gap between <subject> be {0} / there be difference|gap "
      "of {0} between <subject>",
      fmt::format("(at least {0} / {0} <or-more>)", gap), gap);
}

bool GapLineKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  const Counts counts(layout, full);
  const auto are_close = [&](Cell a, Cell b) {
    return std::abs(counts[a] - counts[b]) < gap_of(rule, layout.size());
  };
  return std::ranges::adjacent_find(rule.cells, are_close) == rule.cells.end();
}

void GapLineKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  const int gap = gap_of(rule, layout.size());
  for (std::size_t i = 1; i < rule.cells.size(); ++i)
    constraints.add_pair_of_counts(rule.cells[i - 1], rule.cells[i],
                                   [&](double a, double b) { return std::abs(a - b) >= gap; });
}

std::string GapLineKind::explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const {
  const int gap = gap_of(rule, layout.size());
  const ValueSet lost = narrowing.before & ~narrowing.after[narrowing.cell];
  const bool has_no_partner = highest_value(lost) <= gap && lowest_value(lost) > layout.size() - gap;
  return fmt::format(
      "Neighbours on this line differ by at least {}. {}", gap,
      has_no_partner
          ? fmt::format("No digit is that far from the middle, so {}.", conclusion(layout, narrowing))
          : because_of(layout, narrowing, neighbours_on(rule.cells, narrowing.cell)));
}

}  // namespace lens
