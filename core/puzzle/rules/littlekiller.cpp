#include <fmt/format.h>

#include <numeric>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The diagonal adds up to the number. Digits may repeat on it.
class LittleKiller final : public OutsideKind {
 public:
  LittleKiller()
      : OutsideKind({.name = "littlekiller",
                     .title = "Little Killer",
                     .noun = "little killer diagonal",
                     .meaning = "A number outside the grid with an arrow is the sum of the diagonal that it "
                                "points along, where digits may repeat.",
                     .most_numbers = 1,
                     .reads = Reads::kValues},
                    Sight::kAlongDiagonals) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "little killer [clue|sum]"},
            {kClaim, "outside",
             "[with arrow] (<shows> sum|total of / sum|total) [[<each>] <digit> [that appear / contained "
             "in cell] <in>] <pointed>"},
            {kClaim, "outside",
             "(clue|number with arrow <shows> sum of [<digit> <in>] <pointed> / [<digit> <in>] (<pointed> "
             "/ diagonal) <adds-to> ([given] clue|number|total [given] [(at|by|beside) [<this>] arrow] "
             "[outside [of] grid]) / arrow [outside [of] grid] <shows> sum of [<digit> [that appear] "
             "<in>] <pointed>) @outside"},
            {kAside, "diagonal|outside", "<may-repeat>"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return Counts(layout, full).sum_of(ray_of(rule, layout.shape)) == *rule.number();
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add_sum_of_counts(equation(ray_of(rule, layout.shape), {}), *rule.number());
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    std::vector<Cell> others = ray_of(rule, layout.shape);
    std::erase(others, narrowing.cell);
    return fmt::format("This diagonal adds up to {}. {} {}.", *rule.number(),
                       others.empty() ? "So" : sum_range(layout, narrowing, others) + ", so",
                       conclusion(layout, narrowing));
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int /*size*/) const override {
    return std::accumulate(values.begin(), values.end(), 0);
  }
};

}  // namespace

const RuleKind& kinds::littlekiller() {
  static const LittleKiller kind;
  return kind;
}

}  // namespace lens
