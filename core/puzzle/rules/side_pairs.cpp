#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each two digits that share a side. The words have to say so, since "adjacent digits" alone
// more often goes on about a line.
class SidePairs final : public ComposedGlobalKind {
 public:
  SidePairs()
      : ComposedGlobalKind({.name = "side-pairs",
                            .title = "No Neighbours Make 9",
                            .noun = "rule of side neighbours",
                            .meaning = "Cells that share a side do not add up to 9."},
                           measures_of_pairs(),
                           {"Orthogonally adjacent digits", "", "",
                            "[2 / pair of] [<digit> in] (<sideways> adjacent <digit> [in grid] / adjacent "
                            "<digit> in grid / domino)"},
                           {{0, 1}, {1, 0}}, 2, {{"sum-not", {9}}}) {}
};

}  // namespace

const RuleKind& kinds::side_pairs() {
  static const SidePairs kind;
  return kind;
}

}  // namespace lens
