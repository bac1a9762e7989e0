#include <algorithm>

#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The one cell's digit is the number of its row, its column or its box.
class FriendlyCells final : public CellKind {
 public:
  FriendlyCells()
      : CellKind({.name = "friendly-cells",
                  .title = "Friendly Cell",
                  .noun = "friendly cell",
                  .meaning = "A digit in a green circle equals its row, column or box number.",
                  .needs_naming = true,
                  .adds_to_others = true},
                 {40, 160, 70}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kClaim, kMarked,
         "[be friendly [<digit>] [ie] [they|it]] [<has> <digit> that] (<equals> / correspond to / contain) "
         "[either] [number|position of] [cell] row [number] [or] column [number] [and] or box [number]"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return shape.box_rows() == 0 || shape.grids().size() > 1
               ? name_of(rule, shape) + " needs one grid with boxes"
               : cell_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return (friends_of(rule.cells[0], layout.shape) & just(full[rule.cells[0]])) != 0;
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add(rule.cells, Limit{friends_of(rule.cells[0], layout.shape)});
  }

 private:
  static ValueSet friends_of(Cell cell, const Shape& shape) {
    ValueSet values = 0;
    for (const House& house : shape.houses()) {
      if (house.number <= shape.size() && std::ranges::binary_search(house.cells, cell))
        values |= just(house.number);
    }
    return values;
  }
};

}  // namespace

const RuleKind& kinds::friendly_cells() {
  static const FriendlyCells kind;
  return kind;
}

}  // namespace lens
