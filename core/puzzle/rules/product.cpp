#include "puzzle/rules/arrow.hpp"
#include "puzzle/rules/arrow_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/measure.hpp"

namespace lens {
namespace {

// The digits along an arrow multiply to the number in its circle or pill.
class Product final : public ArrowKind {
  using State = Automaton::State;

 public:
  Product()
      : ArrowKind({.name = "product",
                   .title = "Product Arrow",
                   .noun = "product arrow",
                   .meaning = "The digits along a purple arrow multiply to the digit in its circle.",
                   .most_numbers = 1,
                   .needs_naming = true},
                  {170, 90, 210}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "arrow", "product|multiplication arrow"},
            {kClaim, "arrow",
             "(<product-is> / <product-noun> <equals>) <head> [<reading>] / <arrow-head> <shows> product of "
             "<arrow-digits>"},
            {kAside, "arrow", "<may-repeat>"}};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return quantity_of(Measure::Quantity::kProduct, values_of(arrow_line(rule), full)) ==
           number_in_head(rule, full);
  }

  // A state is the head's number, and then what is left of it.
  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const auto step = [head = rule.number().value_or(1)](State state, int index,
                                                         int value) -> std::optional<State> {
      if (index < head) return State{10 * state[0] + value};
      return state[0] % value == 0 ? std::optional(State{state[0] / value}) : std::nullopt;
    };
    constraints.add_automaton(rule.cells, {step, [](const State& left) { return left[0] == 1; }});
  }
};

}  // namespace

const RuleKind& kinds::product() {
  static const Product kind;
  return kind;
}

}  // namespace lens
