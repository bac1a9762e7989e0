#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

// Side neighbours are not in the ratio 1:2, unless a dot of either colour joins them.
class AllRatios final : public UnmarkedBordersKind {
 public:
  AllRatios()
      : UnmarkedBordersKind(
            {.name = "all-ratios",
             .title = "All Ratios Given",
             .noun = "rule that all ratios are given",
             .meaning = "Cells that share a side are not in the ratio 1:2, unless a dot joins them."}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    return {{"dot all-given !white", "black"},
            {"dot all-given black white", ""},
            {"no-dot not ratio !may", "1 2 consecutive black white"},
            {"no-dot neither-holds", ""},
            {"adjacent not ratio !may !dot", "1 2 consecutive"}};
  }

  const RuleKind& exception() const override { return kinds::kropki(); }
  bool forbids(int a, int b) const override { return a == 2 * b || b == 2 * a; }
};

}  // namespace

const RuleKind& kinds::all_ratios() {
  static const AllRatios kind;
  return kind;
}

}  // namespace lens
