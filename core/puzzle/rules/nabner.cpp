#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// No two digits on the line are equal or consecutive.
class Nabner final : public LineKind {
 public:
  Nabner()
      : LineKind({.name = "nabner",
                  .title = "Nabner",
                  .noun = "nabner line",
                  .meaning = "No two digits on a gold nabner line are equal or consecutive.",
                  .reads = Reads::kValues},
                 {{222, 184, 60}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "nabner [line]"},
            {kClaim, "line",
             "no (2 / pair of) <digit> [<at>] [may] be (consecutive or <same> / <same> or consecutive) "
             "[<anywhere>] / not contain consecutive <digit> or repeat / not repeat or be consecutive / "
             "not be (<same> or consecutive / consecutive or <same>) (with|to) any other <digit> [<at>] / "
             "[there] not <has> (consecutive or repeated / repeated or consecutive) <digit> / <has> non "
             "consecutive non repeating <digit>"},
            {kFirstHalf, "line", "<distinct> / <has> (non repeating set of / set of non repeating) <digit>"},
            {kSecondHalf, "line",
             "no [2 / pair of] <digit> [<at>] [may] be consecutive [<anywhere>] / be not consecutive with "
             "any other <digit> <at> / (not / nor [may] it) contain [any] consecutive <digit> [<anywhere>]"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<double> counts = Counts(layout, full).of(cells_once(rule));
    return std::ranges::all_of(counts, [&](double count) {
      return std::ranges::count(counts, count) == 1 && std::ranges::count(counts, count + 1) == 0;
    });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const std::vector<Cell> cells = cells_once(rule);
    const auto are_apart = [](double a, double b) { return a != b && std::abs(a - b) != 1; };
    if (constraints.has_modifiers()) return add_every_pair(cells, are_apart, constraints);
    OneOfSets spread;
    for (ValueSet set = 1; set <= values_up_to(layout.size()); ++set) {
      if ((set & set << 1) == 0 && std::popcount(set) == std::ssize(cells)) spread.sets.push_back(set);
    }
    const bool is_possible = !spread.sets.empty();
    constraints.add(cells, std::move(spread));
    if (is_possible) add_every_pair(cells, are_apart, constraints);
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format("No two of the {} digits on this nabner line are equal or consecutive. {}",
                       cells_once(rule).size(), because_of(layout, narrowing, cells_once(rule)));
  }
};

}  // namespace

const RuleKind& kinds::nabner() {
  static const Nabner kind;
  return kind;
}

}  // namespace lens
