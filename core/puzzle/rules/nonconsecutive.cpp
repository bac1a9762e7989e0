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
             .meaning = "Cells that share a side are not consecutive, unless a dot joins them.",
             .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "", "non consecutive"},
            {kClaim, "adjacent ?pair",
             "(not <consecutive> / be not consecutive / be non consecutive) [unless (dot join them / "
             "[they be] joined|separate by [white] dot)]"},
            {kClaim, "",
             "(consecutive <digit> not (be [<sideways>] adjacent|neighbour / (appear / be placed) in "
             "[<sideways>] <adjacent> cell / share edge|side / be next to each other / touch <sideways>) "
             "/ no <neighbours> [may] <consecutive>)"},
            {kClaim, "?adjacent ?pair",
             "(with no / without / not joined|separate|connected by) [white] dot [between them] (not "
             "<consecutive> / be not consecutive)"},
            {kClaim, "dot all ?white", "<all-given>"},
            {kClaim, "dot all white black", "<all-given>"},
            {kClaim, "?adjacent ?pair", "<neither-dot>"},
            {kClaim, "dot all white",
             "all [adjacent] (consecutive pair / pair of [adjacent] consecutive <digit>) be <given> "
             "with|by white dot @dot @white @all"}};
  }

  const RuleKind& exception() const override { return kinds::kropki(); }
  bool forbids(const Rule& /*rule*/, double a, double b) const override { return std::abs(a - b) == 1; }
};

}  // namespace

const RuleKind& kinds::nonconsecutive() {
  static const NonConsecutive kind;
  return kind;
}

}  // namespace lens
