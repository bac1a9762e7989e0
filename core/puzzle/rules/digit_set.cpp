#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// On a square with fewer rows than there are digits, every row and column holds the same ones. The number, if
// the words give one, is how many.
class DigitSet final : public RuleKind {
 public:
  DigitSet()
      : RuleKind({.name = "digit-set",
                  .title = "Chosen Digits",
                  .noun = "rule of chosen digits",
                  .meaning = "Every row and column contains the same digits.",
                  .most_numbers = 1,
                  .needs_naming = true,
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string range = " from [digit] 1 to <highest> ";
    const std::string houses = " [each] row [and] column [[and] [2x2|2x3|3x2|2x4 / 2 x 2] box|region] ";
    return {{kClaim, "",
             "[exactly] # [<unlike>] digit" + range + "be placed <once> in" + houses +
                 "/ (use|pick|choose) [exactly] # [<unlike>] digit" + range +
                 "[to fill grid [with each digit appear <once> in" + houses + "]] / fill" + houses +
                 "with same # [<unlike>] digit" + range + "/ place same # digit [subset]" + range + "in" +
                 houses + "/" + houses + "contain same [set of] digit"},
            {kAside, "",
             "place [those] % digit [<once>] in" + houses +
                 "/ solver (determine|deduce / (figure|work) out) that % digit to use"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int side = shape.extent();
    if (shape.cell_count() != side * side || side >= shape.size())
      return "chosen digits need a square grid with fewer rows than digits";
    return rule.number().value_or(side) == side ? "" : fmt::format("a row has room for {} digits", side);
  }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    ValueSet used = 0;
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) used |= just(full[cell]);
    return std::popcount(used) == layout.shape.extent();
  }

  // A digit is in a row just if it is in the column that crosses it on the diagonal, and in the next row.
  void constrain(const Rule& /*rule*/, const Layout& layout, Constraints& constraints) const override {
    const int side = layout.shape.extent();
    for (int digit = 1; digit <= layout.size(); ++digit) {
      const auto step = [=](Automaton::State state, int index, int value) {
        if (value == digit) state[index / side] = 1;
        return std::optional(state);
      };
      for (int line = 0; line < side; ++line) {
        std::vector<Cell> cells;
        cells.reserve(3 * side);
        for (int i = 0; i < side; ++i) cells.push_back(line * side + i);
        for (int i = 0; i < side; ++i) cells.push_back(i * side + line);
        for (int i = 0; i < side; ++i) cells.push_back((line + 1) % side * side + i);
        constraints.add_automaton(
            cells, {step, [](const auto& seen) { return seen[0] == seen[1] && seen[1] == seen[2]; }});
      }
    }
  }
};

}  // namespace

const RuleKind& kinds::digit_set() {
  static const DigitSet kind;
  return kind;
}

}  // namespace lens
