#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Every 2x2 square holds a digit of each class.
class Global2x2 final : public RuleKind {
  enum Form { kEntropy, kModular, kParity };

  using State = Automaton::State;

 public:
  Global2x2()
      : RuleKind({.name = "global-2x2",
                  .title = "Global Entropy",
                  .noun = "rule of 2x2 squares",
                  .meaning = "Every 2x2 square holds a low, a middle and a high digit.",
                  .forms = {"entropy", "modular", "parity"},
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const auto in_each = [](const std::string& digits) {
      return fmt::format("{0} <has> ({1}) / there be ({1}) in {0}",
                         "each|every|any|all (2x2 / 2 by|x 2) [<adjacent>] "
                         "(square|area|region|block|group|cell) [of cell] [in grid]",
                         digits);
    };
    const std::string one = "[at least] [1] ";
    return {
        {kHeading, "", "global entropy", kEntropy},
        {kHeading, "", "global mod|modularity|modular", kModular},
        {kClaim, "", in_each(one + "(<low>) [and] " + one + "(<mid>) [and] " + one + "(<high>)"), kEntropy},
        {kClaim, "", in_each("[at least] <classes> / <digit> with each remainder of 3"), kModular},
        {kClaim, "",
         in_each(one + "odd [<digit>] and " + one + "even <digit> / " + one + "even [<digit>] and " + one +
                 "odd <digit>"),
         kParity}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    if (rule.form == kEntropy) return std::string(info.meaning);
    return rule.form == kModular ? "Every 2x2 square holds a digit with each remainder of 3."
                                 : "Every 2x2 square holds an odd and an even digit.";
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return rule.form == kParity || shape.size() % 3 == 0
               ? ""
               : name_of(rule, shape) + " needs a size that three divides";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(squares_of(layout.shape), [&](const std::vector<Cell>& square) {
      std::set<int> classes;
      for (const Cell cell : square) classes.insert(class_of(rule, full[cell], layout.size()));
      return std::ssize(classes) == class_count(rule);
    });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const Automaton classes{
        [&](State seen, int /*index*/, int value) {
          return std::optional(State{seen[0] | 1 << class_of(rule, value, layout.size())});
        },
        [&](const State& seen) { return seen[0] + 1 == 1 << class_count(rule); }};
    const Paths paths = paths_of(classes, 4, layout.size());
    for (std::vector<Cell>& square : squares_of(layout.shape)) constraints.add(std::move(square), paths);
  }

 private:
  static int class_count(const Rule& rule) { return rule.form == kParity ? 2 : 3; }
  static int class_of(const Rule& rule, int value, int size) {
    return rule.form == kEntropy ? (value - 1) / (size / 3) : value % class_count(rule);
  }
};

}  // namespace

const RuleKind& kinds::global_2x2() {
  static const Global2x2 kind;
  return kind;
}

}  // namespace lens
