#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of each two digits that are a knight's move apart. Its name alone bans the sums 5 and 15.
class KnightSums final : public ComposedKind {
 public:
  KnightSums()
      : ComposedKind({.name = "knight-sums",
                      .title = "Knightmare",
                      .noun = "rule of knight's moves",
                      .meaning = "Cells a knight's move apart do not add up to 5 or 15."},
                     measures_of_pairs(), {"Cells a knight's move apart", "", "knight ?pair"}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    all.push_back({Phrase::Use::kHeading, "knight", "knightmare"});
    for (const int sum : {5, 15})
      all.push_back({Phrase::Use::kClaim, "knight ?pair", "not <sum-is> [either] (5 or 15 / 15 or 5)",
                     form_named("sum-not"), sum});
    return all;
  }

  std::vector<Rule> when_named() const override {
    return {{this, form_named("sum-not"), {5}}, {this, form_named("sum-not"), {15}}};
  }

 private:
  std::vector<std::vector<Cell>> groups_of(const Rule& /*rule*/, const Shape& shape) const override {
    std::vector<std::vector<Cell>> pairs;
    for (const auto [first, second] : cells_a_move_apart(shape, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}))
      pairs.push_back({first, second});
    return pairs;
  }

  std::string cells_fault(const Rule& /*rule*/, const Shape& /*shape*/) const override { return {}; }
};

}  // namespace

const RuleKind& kinds::knight_sums() {
  static const KnightSums kind;
  return kind;
}

}  // namespace lens
