#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of the digits in a cage. They may repeat, unless it is a killer's cage too.
class CageProperty final : public ComposedKind {
 public:
  CageProperty()
      : ComposedKind({.name = "cage-property",
                      .title = "Cage Property",
                      .noun = "cage",
                      .meaning = "Digits in a cage have a total or a product of some kind.",
                      .labels_corner = true},
                     measures_of_groups(),
                     {"Digits in a cage may repeat, and", "the number in its corner", "cage"}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    all.push_back({Phrase::Use::kWaiver, "cage", "<may-repeat>", form_named("sum")});
    return all;
  }

  std::string wording(const Rule& rule, const Layout& layout) const override {
    std::string sentence = ComposedKind::wording(rule, layout);
    constexpr std::string_view kRepeats = " may repeat, and";
    return layout.has(kinds::killer()) ? sentence.erase(sentence.find(kRepeats), kRepeats.size()) : sentence;
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    return {mark::Cage{AnyCells::of(rule.cells).list(), rule.number() ? std::to_string(*rule.number()) : ""}};
  }

 private:
  std::string cells_fault(const Rule& rule, const Shape& shape) const override {
    return rule.cells.empty() ? "a cage needs cells" : repeat_fault(rule, shape);
  }

  std::vector<Suggestion> clues_among(const Marks& marks, const Shape& /*shape*/) const override {
    return any_cages(*this, marks);
  }

  std::vector<Cell> random_cells(const Shape& shape, const std::vector<bool>& taken,
                                 std::mt19937& random) const override {
    const auto is_beside = [&](const std::vector<Cell>& walk, Cell next) {
      return share_a_side(shape, walk.back(), next);
    };
    return AnyCells::of(random_walk(shape, 3, taken, is_beside, random)).list();
  }
};

}  // namespace

const RuleKind& kinds::cage_property() {
  static const CageProperty kind;
  return kind;
}

}  // namespace lens
