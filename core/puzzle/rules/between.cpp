#include <algorithm>

#include "puzzle/rules/ends_line.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The inner cells of the line lie strictly between its ends.
class Between final : public EndsLineKind {
 public:
  Between()
      : EndsLineKind(
            {.name = "between",
             .title = "Between Line",
             .noun = "between line",
             .meaning = "Digits on a between line lie strictly between those in the circles at its ends."},
            {{160, 160, 160}, 0.09F, Ends::kCircles}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kName, "line", "between line"},
        {kClaim, "line",
         "[<linking>] (be|lie|fall / have value [that be|lie]) [numerically|somewhere] between [in "
         "value] <end-digits> [exclusive / (excluding / not including) <end-digits>]"},
        {kClaim, "line", "every non circle cell have value between <end-digits>"},
        {kAside, "line", "<may-repeat> / not all possible <digit> appear <at>"},
        {kClaim, "line", "<linking> be <higher> than 1 circle and <lower> than other"},
        {kAside, "line", "there be circle in grid connected by <marks>"},
        {kAside, "line", "[be] <higher> than <lower> [of 2] <ends> and <lower> than <higher> [of 2] <ends>"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return line_fault(rule, shape, 3);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return std::ranges::all_of(inner_cells(rule), [&](Cell cell) {
      return (full[cell] - full[rule.cells.front()]) * (full[cell] - full[rule.cells.back()]) < 0;
    });
  }

 private:
  std::optional<ValueSet> inner_values(int low, int high, int /*size*/) const override {
    return values_up_to(high - 1) & ~values_up_to(low);
  }
};

}  // namespace

const RuleKind& kinds::between() {
  static const Between kind;
  return kind;
}

}  // namespace lens
