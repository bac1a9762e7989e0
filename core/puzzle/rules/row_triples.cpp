#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of any three digits that follow each other in a row or a column.
class RowTriples final : public ComposedGlobalKind {
 public:
  RowTriples()
      : ComposedGlobalKind(
            {.name = "row-triples",
             .title = "No Three of One Parity",
             .noun = "rule of three in a row",
             .meaning = "Three adjacent digits in a row or column are never all odd or all even."},
            measures_of_groups(),
            {"Any three adjacent digits in a row or column", "", "", "<three-in-a-row>"}, {{0, 1}, {1, 0}}, 3,
            {{"mixed-parity", {}}}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    all.push_back(
        {Phrase::Use::kClaim, "", "no <three-in-a-row> [may] <one-parity>", form_named("mixed-parity")});
    return all;
  }
};

}  // namespace

const RuleKind& kinds::row_triples() {
  static const RowTriples kind;
  return kind;
}

}  // namespace lens
