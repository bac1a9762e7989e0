#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

// Side neighbours are not consecutive, unless a dot of either colour joins them.
class NonConsecutive final : public UnmarkedBordersKind {
 public:
  NonConsecutive()
      : UnmarkedBordersKind(
            {.name = "nonconsecutive",
             .title = "Non-Consecutive",
             .noun = "non-consecutive rule",
             .meaning = "Cells that share a side are not consecutive, unless a dot joins them."}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    return {{"dot all-given !black", "white"},
            {"dot all-given black white", ""},
            {"no-dot not consecutive !may", "1 2 ratio differ black white"},
            {"no-dot neither-holds", ""},
            {"adjacent not consecutive !may !dot", "1 2 ratio differ"},
            {"adjacent not differ 1 !may !dot", ""},
            {"nonconsecutive", ""}};
  }

  const RuleKind& exception() const override { return kinds::kropki(); }
  bool forbids(int a, int b) const override { return std::abs(a - b) == 1; }
};

}  // namespace

const RuleKind& kinds::nonconsecutive() {
  static const NonConsecutive kind;
  return kind;
}

}  // namespace lens
