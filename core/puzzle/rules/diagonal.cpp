#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// One of the two long diagonals is a house. The form says which.
class Diagonal final : public RuleKind {
 public:
  Diagonal()
      : RuleKind({.name = "diagonal",
                  .title = "Diagonal",
                  .noun = "diagonal",
                  .meaning = "Digits do not repeat along a marked diagonal.",
                  .forms = {"falling", "rising"},
                  .may_be_shaded = true,
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "diagonal", "[marked] diagonal / sudoku x / x sudoku"},
            {kClaim, "diagonal", "<distinct> / <complete>"}};
  }

  std::vector<Rule> when_named() const override { return {{this, kFalling}, {this, kRising}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.is_one_grid() ? "" : "a diagonal needs a single grid";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return all_differ(cells_of(rule, layout.shape), full);
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add_house({House::Type::kExtra, cells_of(rule, layout.shape), name_of(rule, layout.shape)});
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const auto [top, bottom] = ends_of(rule, shape);
    return {mark::Stroke{{top, bottom}, {52, 187, 230}, 0.03F}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> suggestions;
    // Lines that stop in the middles of the corner cells may be of another kind.
    Suggestion cross{when_named(), {}, Suggestion::Look::kLikely};
    for (const Rule& rule : when_named()) {
      if (!fault(rule, shape).empty()) break;
      Suggestion suggestion{{rule}};
      const auto [top, bottom] = ends_of(rule, shape);
      for (const auto& [index, line] : marks_of_type<mark::Stroke>(marks)) {
        const std::vector<Spot>& ends = line->spots;
        if (ends.size() == 2 && ((are_near(ends[0], top) && are_near(ends[1], bottom)) ||
                                 (are_near(ends[1], top) && are_near(ends[0], bottom))))
          suggestion.marks.push_back(index);
      }
      for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks)) {
        if (shading->cells == cells_of(rule, shape)) suggestion.marks.push_back(index);
      }
      if (!suggestion.marks.empty()) suggestions.push_back(std::move(suggestion));
      for (const auto& [index, line] : marks_of_type<mark::Stroke>(marks)) {
        std::vector<Cell> cells = cells_along(shape, line->spots).value_or(std::vector<Cell>());
        std::ranges::sort(cells);
        if (cells == cells_of(rule, shape)) cross.marks.push_back(index);
      }
    }
    if (cross.marks.size() == 2) suggestions.push_back(std::move(cross));
    return suggestions;
  }

 private:
  enum Form { kFalling, kRising };

  static std::vector<Cell> cells_of(const Rule& rule, const Shape& shape) {
    std::vector<Cell> cells(shape.size());
    for (int row = 0; row < shape.size(); ++row)
      cells[row] = *shape.cell_at({row, rule.form == kRising ? shape.size() - 1 - row : row});
    return cells;
  }

  static std::pair<Spot, Spot> ends_of(const Rule& rule, const Shape& shape) {
    const auto far = static_cast<float>(shape.size());
    const float top_x = rule.form == kRising ? far : 0;
    return {{top_x, 0}, {far - top_x, far}};
  }
};

}  // namespace

const RuleKind& kinds::diagonal() {
  static const Diagonal kind;
  return kind;
}

}  // namespace lens
