#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The first half of `cells` equals the second, pair by pair.
class Clone final : public RuleKind {
 public:
  Clone()
      : RuleKind({.name = "clone",
                  .title = "Clone",
                  .noun = "clone",
                  .meaning = "Shaded shapes that are alike hold the same digits in the same positions.",
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "shading", "clone [region|area|shape]"},
            {kClaim, "shading",
             "[that be alike] <has> [exact] <same> <digit> in [exactly|exact] same [relative] "
             "(position|arrangement|place|order) [without rotation or reflection] / be [all] "
             "[exact|identical] clone|copy|copies [of each other]"},
            {kAside, "shading",
             "[<digit>] be same and appear in <same> order (for|in) each clone / (with same <digit> / "
             "appear) in [exactly] same [relative] (position|arrangement|place) [<at>]"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.empty() || rule.cells.size() % 2 != 0)
      return fmt::format("{} must list its cells and then as many copies", name_of(rule, shape));
    return {};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const std::vector<int> values = values_of(rule.cells, full);
    return std::equal(values.begin(), values.begin() + std::ssize(values) / 2,
                      values.begin() + std::ssize(values) / 2);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const std::size_t half = rule.cells.size() / 2;
    for (std::size_t i = 0; i < half; ++i) {
      if (rule.cells[i] != rule.cells[half + i])
        constraints.add_pair(rule.cells[i], rule.cells[half + i], std::equal_to<>());
    }
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::size_t index = std::ranges::find(rule.cells, narrowing.cell) - rule.cells.begin();
    const Cell twin = rule.cells[(index + rule.cells.size() / 2) % rule.cells.size()];
    return fmt::format("{} is a clone of {}, so they are equal. {}", layout.shape.name_of(narrowing.cell),
                       layout.shape.name_of(twin), because_of(layout, narrowing, {twin}));
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    const auto middle = rule.cells.begin() + std::ssize(rule.cells) / 2;
    Marks marks = {mark::Shading{{rule.cells.begin(), middle}}, mark::Shading{{middle, rule.cells.end()}}};
    for (Mark& mark : marks) std::ranges::sort(std::get<mark::Shading>(mark).cells);
    return marks;
  }

  // Shapes of one colour that a shift takes to one another.
  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    const auto outline_of = [&](const mark::Shading& shading) {
      std::vector<Place> places;
      places.reserve(shading.cells.size());
      for (const Cell cell : shading.cells)
        places.push_back(shape.place_of(cell) - shape.place_of(shading.cells[0]));
      return places;
    };
    const auto shadings = areas_in(marks);
    std::vector<Suggestion> suggestions;
    for (auto copy = shadings.begin(); copy != shadings.end(); ++copy) {
      const auto first = std::find_if(shadings.begin(), copy, [&](const auto& each) {
        return each.second.colour == copy->second.colour &&
               each.second.cells.size() == copy->second.cells.size() &&
               outline_of(each.second) == outline_of(copy->second);
      });
      if (first == copy) continue;
      Rule rule{.kind = this, .cells = first->second.cells};
      rule.cells.insert(rule.cells.end(), copy->second.cells.begin(), copy->second.cells.end());
      suggestions.push_back({{rule},
                             {copy->first, first->first},
                             is_clear(copy->second.colour) ? Look::kPossible : Look::kLikely});
    }
    return suggestions;
  }

  // One pair of dominoes that do not touch.
  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> clones;
    const std::vector<Border> borders = shape.borders();
    for (const Border a : borders) {
      for (const Border b : borders) {
        const Place shift = shape.place_of(b.first) - shape.place_of(a.first);
        Rule rule{.kind = this, .cells = {a.first, a.second, b.first, b.second}};
        if (shift.row > 1 && shift == shape.place_of(b.second) - shape.place_of(a.second) &&
            holds(rule, {shape}, solution))
          clones.push_back(std::move(rule));
      }
    }
    if (clones.empty()) return {};
    return {clones[random() % clones.size()]};
  }
};

}  // namespace

const RuleKind& kinds::clone() {
  static const Clone kind;
  return kind;
}

}  // namespace lens
