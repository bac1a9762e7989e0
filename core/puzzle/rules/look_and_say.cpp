#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Each two figures of the number say how often a digit is among `cells`: 23 is two 3s, and 4 is no 4.
class LookAndSay final : public RuleKind {
  using State = Automaton::State;

 public:
  LookAndSay()
      : RuleKind(
            {.name = "look-and-say",
             .title = "Look and Say",
             .noun = "look-and-say cage",
             .meaning =
                 "Cage clues are look-and-say numbers, which say how many times a digit appears in the cage.",
             .most_numbers = 1,
             .labels_corner = true,
             .needs_naming = true,
             .adds_to_others = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string name = "look and say [<digit>|clue]";
    return {{kName, "cage", "look and say cage"},
            {kClaim, "cage",
             "(<marks> clue|total / <own-clue>) (be / be read as) " + name +
                 " [[that] (say|describe) (how many times <digit> <appears> <at> / content of <marks>)]"},
            {kAside, "cage", "<may-repeat>"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    constexpr int kLargestNumber = 99'999'999;
    if (rule.cells.empty() || rule.number().value_or(0) < 1 || *rule.number() > kLargestNumber)
      return "a look-and-say cage needs cells, and a number of up to 8 figures";
    return repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const std::vector<int> values = values_of(rule.cells, full);
    for (int rest = *rule.number(); rest > 0; rest /= 100) {
      if (std::ranges::count(values, rest % 10) != rest / 10 % 10) return false;
    }
    return true;
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    for (int rest = *rule.number(); rest > 0; rest /= 100) {
      const auto count = [&](State state, int /*index*/, int value) {
        return std::optional(State{state[0] + (value == rest % 10 ? 1 : 0)});
      };
      constraints.add_automaton(rule.cells,
                                {count, [&](const State& state) { return state[0] == rest / 10 % 10; }});
    }
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    const std::string figures = std::to_string(*rule.number());
    return {mark::Cage{AnyCells::of(rule.cells).list(), std::string(figures.size() % 2, '0') + figures}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& /*shape*/) const override {
    return any_cages(*this, marks);
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> cages = kinds::killer().invent(shape, solution, random);
    for (Rule& cage : cages)
      cage = {this, 0, {10 + solution[cage.cells[random() % cage.cells.size()]]}, cage.cells};
    std::erase_if(cages, [](const Rule& cage) { return cage.numbers[0] > 19; });
    return cages;
  }
};

}  // namespace

const RuleKind& kinds::look_and_say() {
  static const LookAndSay kind;
  return kind;
}

}  // namespace lens
