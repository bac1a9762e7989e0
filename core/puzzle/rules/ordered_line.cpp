#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A thermometer whose bulb is not shown: digits rise from one end or the other. On a slow one they may also
// stay.
class OrderedLine final : public LineKind {
  enum Form { kStrict, kSlow };

 public:
  OrderedLine()
      : LineKind({.name = "ordered-line",
                  .title = "Bulbless Thermometer",
                  .noun = "bulbless thermometer",
                  .meaning = "Digits on a grey line increase from one end to the other.",
                  .forms = {"strict", "slow"},
                  .needs_naming = true},
                 {{205, 205, 205}, 0.24F}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string ends = " from 1 end [of line] to other";
    const std::string unseen =
        " thermo|thermometer (with (invisible|hidden) bulb [at 1 end] / without bulb / with no bulb)";
    return {{kClaim, "line", "<rises>" + ends + " / be" + unseen, kStrict},
            {kClaim, "line", "<never-falls>" + ends + " / be slow" + unseen, kSlow}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.form == kStrict
               ? std::string(info.meaning)
               : "Digits on a grey line increase or stay the same from one end to the other.";
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const std::vector<int> values = values_of(rule.cells, full);
    return (std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater<>())) &&
           (rule.form == kSlow || std::ranges::adjacent_find(values) == values.end());
  }

  // A state is 1 where digits rise and -1 where they fall, and the last digit.
  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const auto step = [least = rule.form == kSlow ? 0 : 1](Automaton::State state, int index, int value) {
      return index == 0 || state[0] * (value - state[1]) >= least
                 ? std::optional(Automaton::State{state[0], value})
                 : std::nullopt;
    };
    constraints.add_automaton(rule.cells, {.step = step, .starts = {{1}, {-1}}});
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return in_every_form(LineKind::suggest(marks, shape));
  }
};

}  // namespace

const RuleKind& kinds::ordered_line() {
  static const OrderedLine kind;
  return kind;
}

}  // namespace lens
