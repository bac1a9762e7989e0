#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// `cells`, which are in order, differ.
class ExtraRegion final : public RuleKind {
 public:
  ExtraRegion()
      : RuleKind({.name = "extraregion",
                  .title = "Extra Region",
                  .noun = "extra region",
                  .meaning = "Digits do not repeat within a shaded extra region.",
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "shading", "extra region"},
            {kClaim, "shading", "<distinct> / <complete>"},
            {kClaim, "shading", "form extra region [that] <complete>"},
            {kClaim, "shading", "[<highest>] <looks> square form extra region [that] <complete> @shading"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.size() < 2 || std::ssize(rule.cells) > shape.size())
      return fmt::format("an extra region must have 2 to {} cells", shape.size());
    return repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return all_differ(rule.cells, full);
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    if (std::ssize(rule.cells) < layout.size()) return constraints.add_distinct(rule.cells);
    House house{House::Type::kExtra, rule.cells, name_of(rule, layout.shape)};
    std::ranges::sort(house.cells);
    constraints.add_house(std::move(house));
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    mark::Shading shading{rule.cells};
    std::ranges::sort(shading.cells);
    return {shading};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> suggestions;
    const std::vector<std::pair<int, mark::Shading>> areas = areas_in(marks);
    const auto is_house = [&](const auto& area) {
      return std::ssize(area.second.cells) == shape.size() && !is_clear(area.second.colour);
    };
    const auto is_new_house = [&](const auto& area) {
      return is_house(area) && std::ranges::count(shape.houses(), area.second.cells, &House::cells) == 0;
    };
    // A grid that is coloured all over, and across its own houses, is a colour sudoku.
    const bool is_all_coloured =
        std::ranges::count_if(areas, is_new_house) * shape.size() == shape.cell_count() &&
        shape.box_rows() > 0;
    for (const auto& area : areas) {
      const Look look = !is_house(area) ? Look::kPossible : is_all_coloured ? Look::kUsual : Look::kLikely;
      suggestions.push_back({{{.kind = this, .cells = area.second.cells}}, {area.first}, look});
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const auto may_follow = [&](const std::vector<Cell>& walk, Cell next) {
      return share_a_side(shape, walk.back(), next) &&
             std::ranges::none_of(walk, [&](Cell cell) { return solution[cell] == solution[next]; });
    };
    std::vector<Rule> regions;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < shape.cell_count() && regions.size() < 3; ++attempt) {
      std::vector<Cell> cells = random_walk(shape, shape.size(), taken, may_follow, random);
      if (std::ssize(cells) < shape.size()) continue;
      std::ranges::sort(cells);
      // Two that touch would look like one.
      for (const Cell cell : cells) {
        for (const Cell near : side_neighbours(shape, cell)) taken[near] = true;
      }
      regions.push_back({.kind = this, .cells = std::move(cells)});
    }
    return regions;
  }
};

}  // namespace

const RuleKind& kinds::extraregion() {
  static const ExtraRegion kind;
  return kind;
}

}  // namespace lens
