#include "puzzle/rules/ends_line.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens {

void EndsLineKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  constraints.add(
      rule.cells, Filter{[this, size = layout.size()](std::span<ValueSet> values) {
        const std::span<ValueSet> inner = values.subspan(1, values.size() - 2);
        ValueSet firsts = 0;
        ValueSet lasts = 0;
        ValueSet between = 0;
        for_each_value(values.front(), [&](int first) {
          for_each_value(values.back(), [&](int last) {
            const std::optional<ValueSet> allowed =
                inner_values(std::min(first, last), std::max(first, last), size);
            if (!allowed || std::ranges::any_of(inner, [&](ValueSet each) { return (each & *allowed) == 0; }))
              return;
            firsts |= just(first);
            lasts |= just(last);
            between |= *allowed;
          });
        });
        values.front() = firsts;
        values.back() = lasts;
        for (ValueSet& each : inner) each &= between;
        return true;
      }});
}

std::string EndsLineKind::explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const {
  const std::vector<Cell> ends = {rule.cells.front(), rule.cells.back()};
  const bool is_end = std::ranges::count(ends, narrowing.cell) > 0;
  if (!is_end) return fmt::format("{} {}", wording(rule, layout), because_of(layout, narrowing, ends));
  return fmt::format("{} Given what the other cells of the line may hold, {}.", wording(rule, layout),
                     conclusion(layout, narrowing));
}

}  // namespace lens
