#include <algorithm>

#include "puzzle/rules/composed_kind.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// A measure of the four digits around a circle on a crossing.
class CornerProperty final : public ComposedKind {
 public:
  CornerProperty()
      : ComposedKind(
            {.name = "corner-property",
             .title = "Corner Property",
             .noun = "corner circle",
             .meaning = "The four digits around a circle have a total or a product of some kind."},
            measures_of_groups(),
            {"The four digits around a circle", "the number in the circle", "circle|dot around ?beside"}) {}

  std::vector<Phrase> phrases(int size) const override {
    std::vector<Phrase> all = ComposedKind::phrases(size);
    all.push_back({Phrase::Use::kAside, "circle|dot ?around ?beside", "[that] <may-repeat>"});
    return all;
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const Spot centre = centre_of(shape, rule.cells);
    Marks marks = {mark::Disc{centre, 0.56F, kWhite, {40, 110, 220}}};
    if (rule.number()) marks.emplace_back(mark::Label{centre, std::to_string(*rule.number()), 0.28F, kBlack});
    return marks;
  }

 private:
  std::string cells_fault(const Rule& rule, const Shape& shape) const override {
    const bool is_around_corner =
        rule.cells.size() == 4 &&
        std::ranges::is_permutation(rule.cells, cells_meeting_at(shape, centre_of(shape, rule.cells)));
    return is_around_corner ? "" : name_of(rule, shape) + " must have the four cells around a corner";
  }

  std::vector<Suggestion> clues_among(const Marks& marks, const Shape& shape) const override {
    return any_joints(*this, 4, marks, shape);
  }

  std::vector<Cell> random_cells(const Shape& shape, const std::vector<bool>& /*taken*/,
                                 std::mt19937& random) const override {
    const Spot middle = middle_of(shape.place_of(static_cast<Cell>(random() % shape.cell_count())));
    return cells_meeting_at(shape, {middle.x + 0.5F, middle.y + 0.5F});
  }
};

}  // namespace

const RuleKind& kinds::corner_property() {
  static const CornerProperty kind;
  return kind;
}

}  // namespace lens
