#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each two neighbours on a line.
class LinePairs final : public ComposedLineKind {
 public:
  LinePairs()
      : ComposedLineKind(
            {.name = "line-pairs",
             .title = "Line Neighbours",
             .noun = "line",
             .meaning = "Neighbours on a line have a sum, a product or a difference of some kind."},
            measures_of_neighbours(),
            {"Neighbours on a magenta line", "", "line|thermo adjacent|joined ?adjacent ?joined ?pair"},
            {240, 90, 225}) {}

 private:
  std::vector<std::vector<Cell>> groups_of(const Rule& rule, const Shape& /*shape*/) const override {
    return runs_along(rule, 2);
  }
};

}  // namespace

const RuleKind& kinds::line_pairs() {
  static const LinePairs kind;
  return kind;
}

}  // namespace lens
