#include "puzzle/rules/unmarked_borders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens {

bool UnmarkedBordersKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  const Counts counts(layout, full);
  return std::ranges::none_of(borders_without(exception(), layout), [&](Border border) {
    return forbids(rule, counts[border.first], counts[border.second]);
  });
}

void UnmarkedBordersKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  for (const auto [first, second] : borders_without(exception(), layout))
    constraints.add_pair_of_counts(first, second, [&](double a, double b) { return !forbids(rule, a, b); });
}

std::string UnmarkedBordersKind::explain(const Rule& rule, const Layout& layout,
                                         const Narrowing& narrowing) const {
  const ValueSet lost = narrowing.before & ~narrowing.after[narrowing.cell];
  std::vector<Cell> causes;
  for (const auto [first, second] : borders_without(exception(), layout)) {
    if (first != narrowing.cell && second != narrowing.cell) continue;
    const Cell other = first + second - narrowing.cell;
    bool is_cause = false;
    for_each_value(lost, [&](int value) {
      bool has_partner = false;
      for_each_value(narrowing.after[other],
                     [&](int partner) { has_partner |= partner != value && !forbids(rule, value, partner); });
      is_cause |= !has_partner;
    });
    if (is_cause) causes.push_back(other);
  }
  return fmt::format("{} {}", wording(rule, layout), because_of(layout, narrowing, causes));
}

}  // namespace lens
