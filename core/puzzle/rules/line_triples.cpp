#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each three digits in a row on a line.
class LineTriples final : public ComposedLineKind {
 public:
  LineTriples()
      : ComposedLineKind(
            {.name = "line-triples",
             .title = "Line Triples",
             .noun = "line",
             .meaning = "Any three digits in a row on a line have a total or a product of some kind."},
            measures_of_groups(), {"Any three adjacent digits on a cyan line", "", "line", "<three-cells>"},
            {90, 215, 235}) {}

 private:
  std::vector<std::vector<Cell>> groups_of(const Rule& rule, const Shape& /*shape*/) const override {
    return runs_along(rule, 3);
  }
};

}  // namespace

const RuleKind& kinds::line_triples() {
  static const LineTriples kind;
  return kind;
}

}  // namespace lens
