#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of the two digits at the ends of a line.
class LineEnds final : public ComposedLineKind {
 public:
  LineEnds()
      : ComposedLineKind(
            {.name = "line-ends",
             .title = "Line Ends",
             .noun = "line",
             .meaning = "The ends of a line have a sum, a product or a difference of some kind."},
            measures_of_pairs(),
            {"The ends of a yellow line", "", "line",
             "[[2] <digit> at|on|in] [2|both] (end|endpoint) of <marks>"},
            {240, 220, 70}) {}

 private:
  std::vector<std::vector<Cell>> groups_of(const Rule& rule, const Shape& /*shape*/) const override {
    return {{rule.cells.front(), rule.cells.back()}};
  }
};

}  // namespace

const RuleKind& kinds::line_ends() {
  static const LineEnds kind;
  return kind;
}

}  // namespace lens
