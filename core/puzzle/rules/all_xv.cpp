#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

// Side neighbours without an X or a V add up to neither 5 nor 10.
class AllXv final : public UnmarkedBordersKind {
 public:
  AllXv()
      : UnmarkedBordersKind(
            {.name = "all-xv",
             .title = "All X and V Given",
             .noun = "rule that every X and V is given",
             .meaning =
                 "Cells that share a side add up to neither 5 nor 10, unless an X or a V joins them."}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    return {{"x v all-given", ""},
            {"x v no-dot not sum 5 10 !may", ""},
            {"adjacent not sum 5 10 !may", "x v no-dot"}};
  }

  const RuleKind& exception() const override { return kinds::xv(); }
  bool forbids(int a, int b) const override { return a + b == 5 || a + b == 10; }
};

}  // namespace

const RuleKind& kinds::all_xv() {
  static const AllXv kind;
  return kind;
}

}  // namespace lens
