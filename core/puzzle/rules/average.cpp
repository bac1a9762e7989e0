#include "puzzle/rules/arrow.hpp"
#include "puzzle/rules/arrow_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The circle is the mean of the digits along its arrow.
class Average final : public ArrowKind {
 public:
  Average()
      : ArrowKind({.name = "average",
                   .title = "Average Arrow",
                   .noun = "average arrow",
                   .meaning = "The digits along an orange arrow average to the digit in its circle.",
                   .needs_naming = true},
                  {240, 150, 40}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string mean = "[arithmetic] (average|mean) [, [arithmetic] average|mean]";
    return {{kName, "arrow", "average|mean arrow"},
            {kClaim, "arrow",
             "(average [out] to / have " + mean + " (of / equal to) / " + mean +
                 " of <subject> <equals>) <head> / <arrow-head> <shows> " + mean + " of <arrow-digits>"},
            {kAside, "arrow", "<may-repeat>"},
            {kAside, "?arrow", "average be sum of <digit> <in> arrow divided by number of <digit>"},
            {kAside, "?arrow", "[for clarity] average [in puzzle] (refer to / mean|be) arithmetic mean"}};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return sum_of(arrow_line(rule), full) == std::ssize(arrow_line(rule)) * number_in_head(rule, full);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const std::vector<Cell> line = arrow_line(rule);
    constraints.add_sum(equation(line, std::vector(line.size(), rule.cells[0])), 0);
  }
};

}  // namespace

const RuleKind& kinds::average() {
  static const Average kind;
  return kind;
}

}  // namespace lens
