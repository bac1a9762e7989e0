#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The two cells differ by as much as those of every other dot of this kind.
class EqualDots final : public RuleKind {
 public:
  EqualDots()
      : RuleKind({.name = "equal-dots",
                  .title = "Same Difference Dots",
                  .noun = "dot",
                  .meaning = "All pairs of digits joined by a turquoise dot have the same difference.",
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kClaim, "dot ?beside ?joined ?pair ?adjacent", "(have / differ by) same difference|amount|value"},
        {kAside, "?dot ?beside ?joined ?pair ?adjacent",
         "[that be] to be determined|deduced [by solver] / solver determine|deduce value|difference"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override { return border_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return difference_of(rule, full) == difference_of(first_of(rule, layout), full);
  }

  // A state is the first dot's difference, and the digit before this one.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    std::vector<Cell> cells = first_of(rule, layout).cells;
    cells.insert(cells.end(), rule.cells.begin(), rule.cells.end());
    const auto step = [](Automaton::State state, int index, int value) -> std::optional<Automaton::State> {
      if (index % 2 == 0) return Automaton::State{state[0], value};
      if (index == 3 && std::abs(value - state[1]) != state[0]) return std::nullopt;
      return Automaton::State{std::abs(value - state[1])};
    };
    constraints.add_automaton(cells, {step});
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    return {mark::Disc{centre_of(shape, rule.cells), 0.27F, {64, 224, 208}, kBlack}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return any_joints(*this, 2, marks, shape);
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const int difference = 1 + static_cast<int>(random() % (shape.size() / 2 + 1));
    std::vector<Rule> dots;
    for (const auto [first, second] : shape.borders()) {
      if (std::abs(solution[first] - solution[second]) == difference)
        dots.push_back({this, 0, {}, {first, second}});
    }
    return some_of(std::move(dots), 2, random);
  }

 private:
  static int difference_of(const Rule& rule, const Board& full) {
    return std::abs(full[rule.cells[0]] - full[rule.cells[1]]);
  }

  static const Rule& first_of(const Rule& rule, const Layout& layout) {
    const auto first = std::ranges::find(layout.rules, rule.kind, &Rule::kind);
    return first == layout.rules.end() ? rule : *first;
  }
};

}  // namespace

const RuleKind& kinds::equal_dots() {
  static const EqualDots kind;
  return kind;
}

}  // namespace lens
