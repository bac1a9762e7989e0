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

  const RuleKind& exception() const override { return kinds::kropki(); }
  bool forbids(int a, int b) const override { return std::abs(a - b) == 1; }
};

}  // namespace

const RuleKind& kinds::nonconsecutive() {
  static const NonConsecutive kind;
  return kind;
}

}  // namespace lens
