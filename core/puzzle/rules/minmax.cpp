#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// The one cell is below, or above, each side neighbour that is not marked alike.
class MinMax final : public RuleKind {
 public:
  MinMax()
      : RuleKind({.name = "minmax",
                  .title = "Minimum or Maximum",
                  .noun = "cell",
                  .meaning =
                      "A minimum cell, with arrows that point inwards, is lower than the unshaded cells "
                      "next to it, and a maximum cell, with arrows that point outwards, is higher.",
                  .forms = {"minimum", "maximum"}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "shading", "fortress / min|minimum [and|or] max|maximum"},
            {kName, "minimum", "minimum|min cell", kMinimum},
            {kName, "maximum", "maximum|max cell", kMaximum},
            {kClaim, "minimum|shading", "[with arrow [that] point|face inward|in] be <lower> than <compared>",
             kMinimum},
            {kClaim, "minimum",
             "[<digit> in] cell with (arrow|chevron [that] point|face inward|in / inward "
             "[pointing|facing] arrow|chevron) be <lower> than <compared> @minimum",
             kMinimum},
            {kClaim, "maximum|shading",
             "[with arrow [that] point|face outward|out] be <higher> than (<compared> / [[<each>] <digit> "
             "in] [<sideways>] <adjacent> white <digit>) / with arrow that point outward be <higher>",
             kMaximum},
            {kClaim, "maximum",
             "[<digit> in] cell with (arrow|chevron [that] point|face outward|out / outward "
             "[pointing|facing] arrow|chevron) be <higher> than <compared> @maximum",
             kMaximum},
            {kClaim, "shading",
             "if <shading> and unshaded|white cell be [<sideways>] adjacent [<digit> in] <shading> (be "
             "<higher> / contain <higher> <digit>)",
             kMaximum},
            {kClaim, "shading",
             "(min or max / minimum or maximum) cell be greater than or less than their [<sideways>] "
             "adjacent neighbour as indicated by symbol|arrow [bordering|in cell] @shading"},
            {kClaim, "maximum|shading",
             "be <higher> than (those / <digit>) in cell (next to / adjacent to) it|them", kMaximum}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override { return cell_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(rivals_of(rule, layout),
                               [&](Cell other) { return beats(rule, full[rule.cells[0]], full[other]); });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    for (const Cell other : rivals_of(rule, layout))
      constraints.add_pair(rule.cells[0], other, [&](int own, int value) { return beats(rule, own, value); });
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::vector<Cell> others = narrowing.cell == rule.cells[0] ? rivals_of(rule, layout) : rule.cells;
    return fmt::format("{} is a {}, so it is {} than {}. {}", layout.shape.name_of(rule.cells[0]),
                       info.forms[rule.form], rule.form == kMinimum ? "lower" : "higher",
                       names_of(layout.shape, rivals_of(rule, layout)),
                       because_of(layout, narrowing, others));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    Marks marks = {mark::Shading{rule.cells}};
    const Spot middle = centre_of(shape, rule.cells);
    const float reach = rule.form == kMinimum ? 0.36F : 0.45F;
    for (const Cell other : side_neighbours(shape, rule.cells[0])) {
      const Place out = shape.place_of(other) - shape.place_of(rule.cells[0]);
      const Spot tip{middle.x + reach * static_cast<float>(out.column),
                     middle.y + reach * static_cast<float>(out.row)};
      marks.emplace_back(chevron(tip, rule.form == kMinimum ? Place{} - out : out, 0.09F));
    }
    return marks;
  }

  // Shaded cells. Without chevrons they are a fortress, and only words can say of which form.
  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    const std::vector<Chevron> chevrons = chevrons_in(marks);
    std::vector<Suggestion> suggestions;
    for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks)) {
      Suggestion marked{{}, {index}};
      for (const Cell cell : shading->cells) {
        const Spot middle = centre_of(shape, {cell});
        for (const Chevron& sign : chevrons) {
          if (place_at(sign.tip) != shape.place_of(cell) || place_at(sign.mouth) != shape.place_of(cell))
            continue;
          const bool points_out = std::hypot(sign.tip.x - middle.x, sign.tip.y - middle.y) >
                                  std::hypot(sign.mouth.x - middle.x, sign.mouth.y - middle.y);
          const Rule rule{this, points_out ? kMaximum : kMinimum, {}, {cell}};
          if (marked.rules.empty() || marked.rules.back() != rule) marked.rules.push_back(rule);
          marked.marks.push_back(sign.mark);
        }
      }
      if (!marked.rules.empty() && lacks_chevrons(marked.rules, shading->cells, shape)) continue;
      // A cell amid others of its form has no chevrons, and they must know of it.
      for (const int form : {kMinimum, kMaximum}) {
        if (std::ranges::any_of(marked.rules, [&](const Rule& rule) { return rule.form != form; })) continue;
        Suggestion& whole = suggestions.emplace_back(
            Suggestion{{}, marked.marks, marked.rules.empty() ? Look::kPossible : Look::kUsual});
        for (const Cell cell : shading->cells) whole.rules.push_back({this, form, {}, {cell}});
      }
      if (!suggestions.empty() && suggestions.back().marks[0] == index) continue;
      if (!are_forms_compared(marked, chevrons, shape)) continue;
      add_inner_cells(shading->cells, shape, marked.rules);
      suggestions.push_back(std::move(marked));
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> extremes;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      Rule rule{this, static_cast<int>(random() % 2), {}, {cell}};
      if (holds(rule, {shape}, solution)) extremes.push_back(std::move(rule));
    }
    return extremes;
  }

 private:
  enum Form { kMinimum, kMaximum };

  static bool beats(const Rule& rule, int own, int other) {
    return rule.form == kMinimum ? own < other : own > other;
  }

  // Then those that were missed may be of the other form.
  static bool lacks_chevrons(const std::vector<Rule>& marked, const std::vector<Cell>& shaded,
                             const Shape& shape) {
    const auto outer = std::ranges::count_if(shaded, [&](Cell cell) {
      return std::ranges::any_of(side_neighbours(shape, cell),
                                 [&](Cell other) { return std::ranges::count(shaded, other) == 0; });
    });
    return 3 * std::ssize(marked) < 2 * outer;
  }

  // Without a chevron between a minimum and a maximum, the setter has a rule that does not compare them.
  static bool are_forms_compared(const Suggestion& patch, const std::vector<Chevron>& chevrons,
                                 const Shape& shape) {
    for (const Rule& low : patch.rules) {
      for (const Rule& high : patch.rules) {
        if (low.form != kMinimum || high.form != kMaximum ||
            !share_a_side(shape, low.cells[0], high.cells[0]))
          continue;
        const Spot border = centre_of(shape, {low.cells[0], high.cells[0]});
        constexpr float kFarthest = 0.3F;
        if (std::ranges::none_of(chevrons, [&](const Chevron& sign) {
              return std::hypot(sign.tip.x - border.x, sign.tip.y - border.y) < kFarthest;
            }))
          return false;
      }
    }
    return true;
  }

  // A shaded cell has no chevrons if all its neighbours are of its own form.
  static void add_inner_cells(const std::vector<Cell>& shaded, const Shape& shape, std::vector<Rule>& rules) {
    for (std::size_t known = 0; known < rules.size(); ++known) {
      for (const Cell cell : side_neighbours(shape, rules[known].cells[0])) {
        const auto is_there = [&](const Rule& rule) { return rule.cells[0] == cell; };
        if (std::ranges::count(shaded, cell) > 0 && std::ranges::none_of(rules, is_there))
          rules.push_back({rules[known].kind, rules[known].form, {}, {cell}});
      }
    }
  }

  static std::vector<Cell> rivals_of(const Rule& rule, const Layout& layout) {
    std::vector<Cell> rivals = side_neighbours(layout.shape, rule.cells[0]);
    for (const Rule& other : layout.rules) {
      if (other.kind == rule.kind && other.form == rule.form) std::erase(rivals, other.cells[0]);
    }
    return rivals;
  }
};

}  // namespace

const RuleKind& kinds::minmax() {
  static const MinMax kind;
  return kind;
}

}  // namespace lens
