#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// The cells at one place in every region are a house.
class Disjoint final : public RuleKind {
 public:
  Disjoint()
      : RuleKind({.name = "disjoint",
                  .title = "Disjoint Groups",
                  .noun = "disjoint groups rule",
                  .meaning = "Cells at the same position in different boxes do not hold the same digit.",
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "position", "[with] disjoint [group|set]"},
            {kClaim, "position",
             "([any] [2] <digit> [that] [appear|be] <same-place> (<distinct> / <complete>) / no 2 <digit> "
             "<same-place> [may] <has> same <digit> / (not repeat / [<same>] <digit> not appear|repeat "
             "[twice] / no <digit> [may] appear|repeat [twice]) <same-place> / [there be] <highest> [more] "
             "(extra region / extraregion) formed by cell <same-place> / <digit> <same-place> <has> "
             "different <digit> than other box / each <digit> (occupy|occupies / appear in) (each|every) "
             "[possible] position (in|within) [<box-size>] box "
             "[once] / <digit> in [<box-size>] box not repeat in [any] other [<box-size>] box in same "
             "position) @position"},
            {kAside, "?position", "each of them <has> <all-digits>"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.is_one_grid() && regions_of(shape).size() == static_cast<std::size_t>(shape.size())
               ? ""
               : "disjoint groups need a single grid with regions";
  }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(groups_of(layout.shape),
                               [&](const auto& group) { return all_differ(group, full); });
  }

  void constrain(const Rule& /*rule*/, const Layout& layout, Constraints& constraints) const override {
    int number = 0;
    for (std::vector<Cell>& group : groups_of(layout.shape)) {
      ++number;
      constraints.add_house(
          {House::Type::kExtra, std::move(group), fmt::format("the {} cells of the boxes", ordinal(number))});
    }
  }

 private:
  static std::vector<std::vector<Cell>> groups_of(const Shape& shape) {
    std::vector<std::vector<Cell>> groups(shape.size());
    for (const House& region : regions_of(shape)) {
      for (int place = 0; place < shape.size(); ++place) groups[place].push_back(region.cells[place]);
    }
    for (std::vector<Cell>& group : groups) std::ranges::sort(group);
    return groups;
  }
};

}  // namespace

const RuleKind& kinds::disjoint() {
  static const Disjoint kind;
  return kind;
}

}  // namespace lens
