#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Digits never fall along `cells`, which start at the bulb.
class SlowThermo final : public LineKind {
 public:
  SlowThermo()
      : LineKind(
            {.name = "slowthermo",
             .title = "Slow Thermometer",
             .noun = "slow thermometer",
             .meaning = "Along a slow thermometer, digits rise or stay the same, starting from its bulb.",
             .reads = Reads::kValues},
            {{176, 190, 205}, 0.3F}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kName, "thermo", "slow (thermo|thermometer)"},
        {kClaim, "thermo", "[<from-bulb>] [<subject>] <never-falls> [<at> / on|at each step] [<from-bulb>]"},
        {kClaim, "line", "<never-falls> [<at>] <from-bulb>"},
        {kAside, "thermo", "<may-repeat> / may stay|remain same"},
        {kAside, "thermo", "be <higher> than or equal to previous [<digit> / 1]"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::is_sorted(Counts(layout, full).of(rule.cells));
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      constraints.add_pair_of_counts(rule.cells[i - 1], rule.cells[i], std::less_equal<>());
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format("Digits never fall along a slow thermometer. {}",
                       because_of(layout, narrowing, neighbours_on(rule.cells, narrowing.cell)));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    Marks marks = LineKind::draw(rule, shape);
    marks.emplace_back(mark::Disc{centre_of(shape, {rule.cells[0]}), 0.8F, style.colour});
    return marks;
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return thermometers_in(*this, marks, shape, false);
  }
};

}  // namespace

const RuleKind& kinds::slowthermo() {
  static const SlowThermo kind;
  return kind;
}

}  // namespace lens
