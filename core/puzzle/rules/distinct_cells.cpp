#include <algorithm>

#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The one cell's digit is in no other cell of this kind.
class DistinctCells final : public CellKind {
 public:
  DistinctCells()
      : CellKind({.name = "distinct-cells",
                  .title = "Different Circles",
                  .noun = "circle",
                  .meaning = "All circled digits are different.",
                  .needs_naming = true,
                  .adds_to_others = true,
                  .reads = Reads::kSameness},
                 {150, 70, 190}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "circle|square",
             "be <unlike> [from each other] @of-digits / [different <marks>] <has> <unlike> <digit> / no "
             "<digit> [may] appear in more than 1 <marks>"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::count(values_of(cells_of_kind(layout), full), full[rule.cells[0]]) <= 1;
  }

  // The first cell speaks for them all.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    if (std::vector<Cell> cells = cells_of_kind(layout); rule.cells[0] == cells[0])
      constraints.add_distinct(std::move(cells));
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> circles;
    ValueSet used = 0;
    for (int attempt = 0; attempt < 2 * shape.size(); ++attempt) {
      const auto cell = static_cast<Cell>(random() % shape.cell_count());
      if ((used & just(solution[cell])) == 0) circles.push_back({.kind = this, .cells = {cell}});
      used |= just(solution[cell]);
    }
    return circles;
  }
};

}  // namespace

const RuleKind& kinds::distinct_cells() {
  static const DistinctCells kind;
  return kind;
}

}  // namespace lens
