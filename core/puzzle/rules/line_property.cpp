#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of all the digits on a line.
class LineProperty final : public ComposedLineKind {
 public:
  LineProperty()
      : ComposedLineKind({.name = "line-property",
                          .title = "Line Property",
                          .noun = "line",
                          .meaning = "Digits on a line have a total or a product of some kind."},
                         measures_of_groups(), {"Digits on a brown line", "", "line|thermo"},
                         {175, 125, 80}) {}

 private:
  std::vector<std::vector<Cell>> groups_of(const Rule& rule, const Shape& /*shape*/) const override {
    return {AnyCells::of(rule.cells).list()};
  }
};

}  // namespace

const RuleKind& kinds::line_property() {
  static const LineProperty kind;
  return kind;
}

}  // namespace lens
