#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The line holds consecutive digits, in any order.
class Renban final : public LineKind {
 public:
  Renban()
      : LineKind(
            {.name = "renban",
             .title = "Renban",
             .noun = "renban line",
             .meaning =
                 "A pink renban line holds a set of consecutive digits, in any order and without repeats.",
             .reads = Reads::kValues},
            {{240, 103, 240}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kName, "line", "[run on] renban|renben [line]"},
        {kClaim, "line",
         ", consecutive [<unlike>] <digit> / [if sorted|ordered] [there / may be "
         "arranged|rearranged|ordered to] <has> [[<unlike>] "
         "(set|sequence|run|string|group|series) of] [<unlike> [and]] consecutive [[and] "
         "<unlike>] [<digit>] / <has> (unbroken|gapless) (run|sequence|range) [of [<unlike>] <digit>] "
         "/ ([if sorted|ordered] <has> / may be arranged|rearranged|ordered|sorted (into / to form)) "
         "[<unlike>] consecutive [and] [<unlike>] (set|sequence|run|string|group|series) [of "
         "[<unlike>] <digit>]"},
        {kClaim, "line run",
         "(any|every|each) (set|group|run) of # [<adjacent>] <digit> [<at>] <has> set of (consecutive "
         "/ #) <digit> @run"},
        {kAside, "line ?run", "<distinct> / <any-order>"},
        {kAside, "line ?run", "[<may-repeat> but] not repeat within any set of # [<adjacent>] <digit> @run"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    std::vector<double> counts = Counts(layout, full).of(cells_once(rule));
    std::ranges::sort(counts);
    return std::ranges::adjacent_find(counts, [](double a, double b) { return b - a != 1; }) == counts.end();
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    std::vector<Cell> cells = cells_once(rule);
    const auto count = static_cast<int>(cells.size());
    const auto fit_one_run = [&](double a, double b) {
      return a != b && std::abs(a - b) < count && a - b == std::round(a - b);
    };
    if (constraints.has_modifiers()) return add_every_pair(cells, fit_one_run, constraints);
    OneOfSets runs;
    for (int below = 0; below + count <= layout.size(); ++below)
      runs.sets.push_back(values_up_to(count) << below);
    constraints.add(std::move(cells), std::move(runs));
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::vector<Cell> cells = cells_once(rule);
    ValueSet all = 0;
    for (const Cell cell : cells) all |= narrowing.after[cell];
    return fmt::format(
        "This renban line holds {} different, consecutive digits. Given what its cells may hold, they lie "
        "between {} and {}, and {}.",
        cells.size(), label_of(lowest_value(all), layout.alphabet),
        label_of(highest_value(all), layout.alphabet), conclusion(layout, narrowing));
  }
};

}  // namespace

const RuleKind& kinds::renban() {
  static const Renban kind;
  return kind;
}

}  // namespace lens
