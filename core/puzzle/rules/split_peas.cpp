#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The inner cells add up to the number that the two ends make, read either way.
class SplitPeas final : public LineKind {
  using State = Automaton::State;

 public:
  SplitPeas()
      : LineKind({.name = "split-peas",
                  .title = "Split Peas",
                  .noun = "split pea line",
                  .meaning = "Digits on a green line between two circles add up to a two-digit number formed "
                             "by the digits in those circles, in either order.",
                  .needs_naming = true},
                 {{70, 170, 60}, 0.08F, Ends::kCircles}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string ends = "[2] <digit> in [2] <looks> circle [at (its|their|each|both) end]";
    return {{kName, "line", "split pea [line]"},
            {kClaim, "line",
             "[<linking> / with circle at both|each end] (<adds-to> / <sum-of> <equals>) (2 digit number "
             "(formed|made|created) (by|from|of) [concatenating] / concatenation of) " +
                 ends + " (in (some|either|any) order / read either way)"},
            {kAside, "line", "<may-repeat>"},
            {kClaim, "line",
             "[with circle at both|each end] <adds-to> 2 digit number tens digit [of sum|number] be in 1 "
             "circle and units|ones digit be in other [circle]"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return shape.size() > 9 ? name_of(rule, shape) + " needs a grid of up to 9x9"
                            : line_fault(rule, shape, 3);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const int sum = sum_of(inner_cells(rule), full);
    const int first = full[rule.cells.front()];
    const int last = full[rule.cells.back()];
    return sum == 10 * first + last || sum == 10 * last + first;
  }

  // After the ends, a state is what is left of the two numbers.
  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const auto step = [](State state, int index, int value) -> std::optional<State> {
      if (index == 0) return State{value};
      if (index == 1)
        return State{10 * std::min(state[0], value) + std::max(state[0], value),
                     10 * std::max(state[0], value) + std::min(state[0], value)};
      return state[1] >= value ? std::optional(State{std::max(state[0] - value, -1), state[1] - value})
                               : std::nullopt;
    };
    std::vector<Cell> cells = inner_cells(rule);
    cells.insert(cells.begin(), {rule.cells.front(), rule.cells.back()});
    constraints.add_automaton(cells, {step, [](const State& left) { return left[0] == 0 || left[1] == 0; }});
  }
};

}  // namespace

const RuleKind& kinds::split_peas() {
  static const SplitPeas kind;
  return kind;
}

}  // namespace lens
