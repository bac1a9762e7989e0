#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each two digits that are a knight's move apart. Its name alone bans the sums 5 and 15.
class KnightSums final : public ComposedGlobalKind {
 public:
  KnightSums()
      : ComposedGlobalKind({.name = "knight-sums",
                            .title = "Knightmare",
                            .noun = "rule of knight's moves",
                            .meaning = "Cells a knight's move apart do not add up to 5 or 15."},
                           measures_of_pairs(), {"Cells a knight's move apart", "", "knight ?pair"},
                           {{1, -2}, {1, 2}, {2, -1}, {2, 1}}, 2, {{"sum-not", {5}}, {"sum-not", {15}}}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    all.push_back({Phrase::Use::kHeading, "knight", "knightmare"});
    for (const int sum : {5, 15})
      all.push_back({Phrase::Use::kClaim, "knight ?pair", "not <sum-is> [either] (5 or 15 / 15 or 5)",
                     form_named("sum-not"), sum});
    return all;
  }
};

}  // namespace

const RuleKind& kinds::knight_sums() {
  static const KnightSums kind;
  return kind;
}

}  // namespace lens
