#include <algorithm>
#include <cmath>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// All neighbours on the line differ by one amount, which is the line's own.
class SameDifference final : public LineKind {
  using State = Automaton::State;

 public:
  SameDifference()
      : LineKind({.name = "same-difference",
                  .title = "Same Difference",
                  .noun = "same-difference line",
                  .meaning = "Neighbours on a turquoise line all have the same difference.",
                  .needs_naming = true},
                 {{64, 210, 200}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "same difference [line]"},
            {kClaim, "line adjacent|joined ?adjacent ?joined ?pair",
             "(have / differ by) (same|constant|equal|fixed) (difference|amount|value) / difference between "
             "<subject> be (same|constant|equal)"},
            {kAside, "?line",
             "(difference [value] / amount) (may (be different / differ|vary) (for|on|between) [different] "
             "line / be [to be] determined|deduced [by solver] [for line]) / different line may have "
             "different difference"},
            {kAside, "line", "<may-repeat>"}};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const auto gap = [&](Cell a, Cell b) { return std::abs(full[a] - full[b]); };
    return std::ranges::adjacent_find(rule.cells, [&](Cell a, Cell b) {
             return gap(a, b) != gap(rule.cells[0], rule.cells[1]);
           }) == rule.cells.end();
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const auto step = [](State state, int index, int value) -> std::optional<State> {
      const auto [previous, gap, unused] = state;
      if (index > 1 && std::abs(value - previous) != gap) return std::nullopt;
      return State{value, index == 0 ? 0 : std::abs(value - previous)};
    };
    constraints.add_automaton(rule.cells, {step});
  }
};

}  // namespace

const RuleKind& kinds::same_difference() {
  static const SameDifference kind;
  return kind;
}

}  // namespace lens
