#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// No digit is twice on the line.
class DistinctLine final : public LineKind {
 public:
  DistinctLine()
      : LineKind({.name = "distinct-line",
                  .title = "No Repeats",
                  .noun = "line",
                  .meaning = "Digits do not repeat on a line.",
                  .needs_naming = true,
                  .adds_to_others = true,
                  .reads = Reads::kSameness},
                 {{120, 190, 200}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    return {{Phrase::Use::kLastResort, "line|arrow", "<distinct>"}};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return all_differ(cells_once(rule), full);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_distinct(cells_once(rule));
  }

  // An arrow's circle is not on it.
  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> lines = any_lines(*this, marks, shape);
    for (Suggestion& line : lines) {
      if (line.figure == "arrow") line.rules[0].cells.erase(line.rules[0].cells.begin());
    }
    return lines;
  }
};

}  // namespace

const RuleKind& kinds::distinct_line() {
  static const DistinctLine kind;
  return kind;
}

}  // namespace lens
