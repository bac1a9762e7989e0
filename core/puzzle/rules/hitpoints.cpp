#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"

namespace lens {
namespace {

// The digits that equal their distance from that side add up to the number.
class Hitpoints final : public OutsideKind {
  using State = Automaton::State;

 public:
  Hitpoints()
      : OutsideKind(
            {.name = "hitpoints",
             .title = "Hit Points",
             .noun = "hit point clue",
             .meaning =
                 "A clue outside the grid is the sum of the digits that equal their distance from the clue.",
             .most_numbers = 1,
             .needs_naming = true},
            Sight::kAlongLines) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "(hit point / hitpoint) [clue]"},
            {kClaim, "outside",
             "<shows> (sum|total) of <digit> <from-side> [that] [contain <digit>] <equals> "
             "(distance|position) [of cell] from clue <from-side>"}};
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const auto step = [](State state, int index, int value) {
      return std::optional(State{state[0] + (value == index + 1 ? value : 0)});
    };
    constraints.add_automaton(ray_of(rule, layout.shape),
                              {step, [&](const State& state) { return state[0] == rule.number(); }});
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int /*size*/) const override {
    int sum = 0;
    for (int place = 1; place <= std::ssize(values); ++place) sum += values[place - 1] == place ? place : 0;
    return sum;
  }
};

}  // namespace

const RuleKind& kinds::hitpoints() {
  static const Hitpoints kind;
  return kind;
}

}  // namespace lens
