#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The two ends of the line add up to what its inner cells do.
class DoubleArrow final : public LineKind {
 public:
  DoubleArrow()
      : LineKind({.name = "doublearrow",
                  .title = "Double Arrow",
                  .noun = "double arrow",
                  .meaning = "The digits on a double arrow add up to the sum of the two circles at its ends.",
                  .reads = Reads::kValues},
                 {{197, 75, 139}, 0.06F, Ends::kCircles}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "double arrow [line]"},
            {kClaim, "line",
             "([<linking>] (<adds-to> [same total|sum|value as] / have same sum|total as) / <sum-of> "
             "[<linking>] <equals>) (sum|total) of <end-digits> / (<adds-to> same total|sum|value as / "
             "have same sum|total as) <end-digits>"},
            {kAside, "line", "<may-repeat>"},
            {kAside, "?line", "<digit> may (repeat / be repeated) on line circle combination"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return line_fault(rule, shape, 3);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Counts counts(layout, full);
    return counts.sum_of(inner_cells(rule)) == counts[rule.cells.front()] + counts[rule.cells.back()];
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_sum_of_counts(equation(inner_cells(rule), {rule.cells.front(), rule.cells.back()}), 0);
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::vector<Cell> ends = {rule.cells.front(), rule.cells.back()};
    const bool is_end = std::ranges::count(ends, narrowing.cell) > 0;
    return fmt::format("The circles of a double arrow add up to what its line does. {}, so {}.",
                       sum_range(layout, narrowing, is_end ? inner_cells(rule) : ends),
                       conclusion(layout, narrowing));
  }
};

}  // namespace

const RuleKind& kinds::doublearrow() {
  static const DoubleArrow kind;
  return kind;
}

}  // namespace lens
