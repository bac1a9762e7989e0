#include <fmt/format.h>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The first of the two `cells` is greater than the second.
class GreaterThan final : public RuleKind {
 public:
  GreaterThan()
      : RuleKind({.name = "greaterthan",
                  .title = "Inequality",
                  .noun = "inequality sign",
                  .meaning = "An inequality sign points to the smaller of its two digits.",
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "sign", "(greater|less) than / inequality|comparison"},
            {kClaim, "sign ?beside",
             "[<between-cells>] (point (to|at|toward) <lower> / open (to|toward) <higher>) [<digit>] [of "
             "[<this>] [2] [connected|adjacent] [<digit> / adjoining|adjacent pair] [they|it "
             "link|join|separate / it (sit|lie) between / in <this> cell / on either side [of it] / "
             "surrounding symbol|sign]] / [in first row] (indicate|show) that [of [2] [adjacent]] <digit> "
             "be (<lower> / <higher>)"},
            {kClaim, "sign",
             "<looks> arrow [<between-cells>] point (to|at|toward) <lower> [<digit> / 1] [of [2] [adjacent] "
             "<digit> [it (sit|lie) between / in cell it occupies]] @sign"},
            {kClaim, "sign",
             "(open|wide|wider (side|end) of <marks> (face / point to|toward|at) <higher> / "
             "(pointed|narrow|closed side|end / tip|point) of <marks> (face / point to|toward|at) "
             "<lower>) <digit> / [<between-cells> / between cell] be respected|obeyed|satisfied"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override { return border_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Counts counts(layout, full);
    return counts[rule.cells[0]] > counts[rule.cells[1]];
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_pair_of_counts(rule.cells[0], rule.cells[1], std::greater<>());
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format("By the sign between them, {} is greater than {}. {}",
                       layout.shape.name_of(rule.cells[0]), layout.shape.name_of(rule.cells[1]),
                       because_of(layout, narrowing, rule.cells));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    constexpr float kSize = 0.14F;
    const Place way = shape.place_of(rule.cells[1]) - shape.place_of(rule.cells[0]);
    const Spot centre = centre_of(shape, rule.cells);
    return {chevron({centre.x + kSize / 2 * static_cast<float>(way.column),
                     centre.y + kSize / 2 * static_cast<float>(way.row)},
                    way, kSize)};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> suggestions;
    const auto add = [&](int index, Spot centre, Place towards) {
      std::vector<Cell> cells = cells_meeting_at(shape, centre);
      if (cells.size() != 2) return;
      if (shape.place_of(cells[0]) + towards != shape.place_of(cells[1])) std::swap(cells[0], cells[1]);
      if (shape.place_of(cells[0]) + towards == shape.place_of(cells[1]))
        suggestions.push_back({{{.kind = this, .cells = cells}}, {index}});
    };
    for (const Chevron& sign : chevrons_in(marks)) {
      // One within a cell marks a minimum or a maximum.
      if (place_at(sign.tip) != place_at(sign.mouth))
        add(sign.mark, {(sign.tip.x + sign.mouth.x) / 2, (sign.tip.y + sign.mouth.y) / 2}, sign.towards);
    }
    constexpr std::pair<std::string_view, Place> kSigns[] = {{">", {0, 1}},      {"<", {0, -1}},
                                                             {"\u2228", {1, 0}}, {"\u2227", {-1, 0}},
                                                             {"v", {1, 0}},      {"^", {-1, 0}}};
    for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
      for (const auto& [text, towards] : kSigns) {
        if (label->text == text) add(index, label->centre, towards);
      }
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> signs;
    for (const auto [a, b] : shape.borders())
      signs.push_back(
          {.kind = this, .cells = solution[a] > solution[b] ? std::vector{a, b} : std::vector{b, a}});
    return some_of(std::move(signs), 3, random);
  }
};

}  // namespace

const RuleKind& kinds::greaterthan() {
  static const GreaterThan kind;
  return kind;
}

}  // namespace lens
