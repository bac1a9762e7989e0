#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The line splits into runs that each add up to the number, or without one to 10. A loop may start anywhere.
class SumLines final : public LineKind {
  using State = Automaton::State;

 public:
  SumLines()
      : LineKind({.name = "sum-lines",
                  .title = "Ten Line",
                  .noun = "sum line",
                  .meaning = "A grey line can be divided into segments that each add up to 10.",
                  .most_numbers = 1,
                  .needs_naming = true},
                 {{170, 170, 170}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string runs =
        "[1 or more / numerous|several] [non overlapping / contiguous|<adjacent>]* "
        "(<segment>|group|string|run) [of [<adjacent>] <digit>]";
    const std::string total =
        " [,] (that [each] / each [of that] / whose <digit> / where <digit> in <segment>) <adds-to> #";
    return {{kName, "line", "10 line", std::nullopt, 10},

            {kClaim, "line",
             "([may] [be] [completely] (divided|broken|split|partitioned) [up] into / consist of / be made "
             "[up] of / (divide|split|break) <marks> into) " +
                 runs + total},
            {kAside, "?line",
             "[such] (<segment>|group|string|run) [of cell] not overlap / cell (be part of / belong to) 1 "
             "<segment>|group / (repeat be allowed / <digit> may repeat) within sum [within <other-rules> of "
             "sudoku] / <digit> may repeat freely <at> and within sum / <digit> may repeat "
             "(within|in) [such] <segment>|group|string|run|sum [and [<in>] line] [<if-allowed>]"},
            {kAside, "line",
             "<may-repeat> [and (within|in) [such] <segment>|group|string|run|sum] [<if-allowed>]"}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return fmt::format("A grey line can be divided into segments that each add up to {}.", total_of(rule));
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (total_of(rule) < 1 || total_of(rule) > shape.size() * (shape.size() + 1) / 2)
      return fmt::format("{} cannot have the number {}", name_of(rule, shape), total_of(rule));
    return line_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    std::vector<int> values = values_of(cells_of(rule), full);
    for (std::size_t turns = is_loop(rule) ? values.size() : 1; turns > 0; --turns) {
      const auto add = [&](int sum, int value) { return sum + value == total_of(rule) ? 0 : sum + value; };
      if (std::accumulate(values.begin(), values.end(), 0, add) == 0) return true;
      std::rotate(values.begin(), values.begin() + 1, values.end());
    }
    return false;
  }

  // A state is the sum of the open run, and for a loop what that was at the start.
  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const int total = total_of(rule);
    Automaton runs{[total](State state, int /*index*/, int value) {
                     return state[0] + value <= total
                                ? std::optional(State{(state[0] + value) % total, state[1]})
                                : std::nullopt;
                   },
                   [](const State& state) { return state[0] == state[1]; }};
    for (int start = 1; is_loop(rule) && start < total; ++start) runs.starts.push_back({start, start});
    constraints.add_automaton(cells_of(rule), runs);
  }

 private:
  static int total_of(const Rule& rule) { return rule.number().value_or(10); }
  static std::vector<Cell> cells_of(const Rule& rule) {
    return {rule.cells.begin() + (is_loop(rule) ? 1 : 0), rule.cells.end()};
  }
};

}  // namespace

const RuleKind& kinds::sum_lines() {
  static const SumLines kind;
  return kind;
}

}  // namespace lens
