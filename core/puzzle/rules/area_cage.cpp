#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// `cells` lie in one area: a region, drawn or to be found, or a colour.
class AreaCage final : public RuleKind {
 public:
  AreaCage()
      : RuleKind({.name = "area-cage",
                  .title = "Cage in One Area",
                  .noun = "cage",
                  .meaning = "Each cage lies entirely within one region.",
                  .needs_naming = true,
                  .adds_to_others = true,
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "cage",
             "(be|lie) <wholly> (<in> (1|single|same) region @by-region / (1|single|same) colour @by-colour) "
             "/ belong to same region @by-region"},
            {kAside, "?cage", "[for <marks>] no 2 cell <in> <marks> belong to different region @by-region"}};
  }

  std::string wording(const Rule& /*rule*/, const Layout& layout) const override {
    return layout.has(kinds::yin_yang()) ? "Each cage is entirely one colour." : std::string(info.meaning);
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return rule.cells.empty() ? "a cage needs cells" : repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(rule.cells,
                               [&](Cell cell) { return share_an_area(layout, full, rule.cells[0], cell); });
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    Unknowns& unknowns = constraints.unknowns();
    for (const Cell cell : std::span(rule.cells).subspan(1))
      unknowns.require_any({{unknowns.together(rule.cells[0], cell), Unknowns::kYes}});
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    return {mark::Cage{AnyCells::of(rule.cells).list()}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& /*shape*/) const override {
    return without_numbers(any_cages(*this, marks));
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const auto stays_within = [&](const std::vector<Cell>& walk, Cell next) {
      return share_a_side(shape, walk.back(), next) &&
             area_in(shape, solution, walk[0]) == area_in(shape, solution, next);
    };
    std::vector<Rule> cages;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < shape.cell_count() / 3; ++attempt) {
      const std::vector<Cell> cells = AnyCells::of(random_walk(shape, 4, taken, stays_within, random)).list();
      if (cells.size() < 2) continue;
      for (const Cell cell : cells) taken[cell] = true;
      cages.push_back({.kind = this, .cells = cells});
    }
    return cages;
  }
};

}  // namespace

const RuleKind& kinds::area_cage() {
  static const AreaCage kind;
  return kind;
}

}  // namespace lens
