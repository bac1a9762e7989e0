#include <fmt/format.h>

#include <set>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The digit of that number, or the highest, is not twice on any diagonal.
class AntiQueen final : public RuleKind {
 public:
  AntiQueen()
      : RuleKind({.name = "anti-queen",
                  .title = "Anti-Queen",
                  .noun = "anti-queen rule",
                  .meaning = "The highest digit does not repeat along any diagonal line of cells.",
                  .most_numbers = 1,
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string apart =
        " (not (see (each other / itself|themselves) diagonally / repeat (along|on|in) any diagonal [line of "
        "cell] / be [chess] queen move (apart / [away] from each other)))";
    return {{kHeading, "", "anti queen / antiqueen"},
            {kClaim, "", "highest digit" + apart},
            {kClaim, "", "[<digit>] # [s]" + apart}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.number()
               ? fmt::format("The digit {} does not repeat along any diagonal line of cells.", *rule.number())
               : std::string(info.meaning);
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int digit = rule.number().value_or(1);
    return digit >= 1 && digit <= shape.size() && shape.is_one_grid()
               ? ""
               : "the anti-queen rule needs one grid, and one of its digits";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    std::set<int> falling;
    std::set<int> rising;
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
      const auto [row, column] = layout.shape.place_of(cell);
      if (full[cell] == rule.number().value_or(layout.size()) &&
          !(falling.insert(row - column).second && rising.insert(row + column).second))
        return false;
    }
    return true;
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const int digit = rule.number().value_or(layout.size());
    for (int steps = 1; steps < layout.size(); ++steps) {
      for (const auto [first, second] : cells_a_move_apart(layout.shape, {{steps, steps}, {steps, -steps}}))
        constraints.add_pair(first, second, [&](int a, int b) { return a != digit || b != digit; });
    }
  }
};

}  // namespace

const RuleKind& kinds::anti_queen() {
  static const AntiQueen kind;
  return kind;
}

}  // namespace lens
