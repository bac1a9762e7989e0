#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of the two digits beside a dot, an X or a V.
class DotPairs final : public ComposedKind {
 public:
  DotPairs()
      : ComposedKind(
            {.name = "dot-pairs",
             .title = "Dot Property",
             .noun = "dot",
             .meaning = "Digits joined by an orange dot have a sum, a product or a difference of some kind."},
            measures_of_pairs(),
            {"Digits joined by an orange dot", "the number in the dot",
             "dot|x|v ?beside ?joined ?pair ?adjacent"}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    for (const std::string measure : {"highest", "lowest"})
      all.push_back({Phrase::Use::kComposed, "dot",
                     "<digit> in <dot-looks> circle <shows> <" + measure + "-noun> @dot",
                     form_named(measure)});
    return all;
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const Spot centre = centre_of(shape, rule.cells);
    Marks marks = {mark::Disc{centre, 0.38F, {255, 190, 110}, kBlack}};
    if (rule.number()) marks.emplace_back(mark::Label{centre, std::to_string(*rule.number()), 0.26F, kBlack});
    return marks;
  }

 private:
  std::string cells_fault(const Rule& rule, const Shape& shape) const override {
    return border_fault(rule, shape);
  }

  std::vector<Suggestion> clues_among(const Marks& marks, const Shape& shape) const override {
    return any_joints(*this, 2, marks, shape);
  }

  std::vector<Cell> random_cells(const Shape& shape, const std::vector<bool>& /*taken*/,
                                 std::mt19937& random) const override {
    const std::vector<Border> borders = shape.borders();
    const auto [first, second] = borders[random() % borders.size()];
    return {first, second};
  }
};

}  // namespace

const RuleKind& kinds::dot_pairs() {
  static const DotPairs kind;
  return kind;
}

}  // namespace lens
