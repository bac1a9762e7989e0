#include <algorithm>

#include "puzzle/partition.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The regions are not drawn. Each is connected and holds every digit once.
class ChaosConstruction final : public RuleKind {
 public:
  ChaosConstruction()
      : RuleKind({.name = "chaos-construction",
                  .title = "Chaos Construction",
                  .noun = "rule of hidden regions",
                  .meaning = "Divide the grid into regions of orthogonally connected cells. Digits do not "
                             "repeat within a region.",
                  .needs_naming = true,
                  .reads = Reads::kSameness,
                  .hides = Hides::kAreas}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string cells = " [<highest>] [<sideways>] connected cell ";
    const std::string found = " be [to be] (determined|deduced|located|found) [by solver] ";
    return {
        {kHeading, "", "chaos construction"},
        {kClaim, "",
         "divide grid into [<highest>] (region (of / [each] (consist|made [up] of / contain))" + cells +
             "/ <sideways> connected [<highest> cell] region [each contain <highest> cell]) / [puzzle] "
             "[<highest>] region (" +
             found + "and [each] consist of" + cells + "/ (consist of" + cells +
             "/ be <sideways> connected) and" + found + ")"},
        {kAside, "", "[region / that] not overlap / each cell (be part of / belong to) [exactly] 1 region"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    constexpr int kLargestSize = 9;
    return shape.is_one_grid() && shape.size() <= kLargestSize && regions_of(shape).empty()
               ? ""
               : "chaos construction needs a single grid of up to 9x9 without regions";
  }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    const auto is_wall = [&](Border border) {
      return !share_an_area(layout, full, border.first, border.second);
    };
    return std::ranges::all_of(cells_by_part(connected_parts(layout.shape, is_wall)),
                               [&](const std::vector<Cell>& region) {
                                 return std::ssize(region) == layout.size() && all_differ(region, full);
                               });
  }

  void constrain(const Rule& /*rule*/, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.unknowns().hide_regions();
  }
};

}  // namespace

const RuleKind& kinds::chaos_construction() {
  static const ChaosConstruction kind;
  return kind;
}

}  // namespace lens
