#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each two digits that share only a corner.
class CornerPairs final : public ComposedGlobalKind {
 public:
  CornerPairs()
      : ComposedGlobalKind({.name = "corner-pairs",
                            .title = "Diagonally Non-Consecutive",
                            .noun = "rule of diagonal neighbours",
                            .meaning = "Cells that share only a corner are not consecutive."},
                           measures_of_pairs(),
                           {"Diagonally adjacent digits", "", "",
                            "[2 / pair of] [<digit> in] (diagonally adjacent|touching <digit> / diagonal "
                            "(cell pair / neighbour)) [in grid] [sharing corner]"},
                           {{1, -1}, {1, 1}}, 2, {{"difference-not", {1}}}) {}
};

}  // namespace

const RuleKind& kinds::corner_pairs() {
  static const CornerPairs kind;
  return kind;
}

}  // namespace lens
