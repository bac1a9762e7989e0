#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// `cells` have the same sum as those of every other clue of this form.
class EqualSums final : public RuleKind {
  enum Form { kCage, kLine };

 public:
  EqualSums()
      : RuleKind({.name = "equal-sums",
                  .title = "Equal Sums",
                  .noun = "equal sum",
                  .meaning = "All cages have the same sum.",
                  .forms = {"cage", "line"},
                  .needs_naming = true,
                  .adds_to_others = true,
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string open = " [, [and] [that] [be] [to be] (determined|deduced|found) [by solver]]";
    const std::string same =
        "(<one-sum> [of <digit>] / (<sum-of> / total value of <subject>) be same)" + open;
    // Said of the digits on one line, it would more likely be of that line's parts.
    return {{kClaim, "cage", same, kCage},
            {kClaim, "line|thermo",
             "all|every <marks> <one-sum> [of <digit>]" + open +
                 " / (sum|total [value]) of <digit> <in> each|every <marks> be same" + open,
             kLine},
            {kAside, "line", "<may-repeat>"}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.form == kCage ? "All cages have the same sum." : "All lines have the same sum.";
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.empty()) return "a clue of equal sums needs cells";
    return rule.form == kLine ? line_fault(rule, shape) : repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Counts counts(layout, full);
    return counts.sum_of(cells_of(rule)) == counts.sum_of(cells_of(first_like(rule, layout)));
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add_sum_of_counts(equation(cells_of(rule), cells_of(first_like(rule, layout))), 0);
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    if (rule.form == kLine) return {mark::Stroke{middles_of(shape, rule.cells), {190, 150, 110}, 0.18F}};
    return {mark::Cage{cells_of(rule)}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> clues = any_lines(*this, marks, shape);
    for (Suggestion& line : clues) line.rules[0].form = kLine;
    std::ranges::move(without_numbers(any_cages(*this, marks)), std::back_inserter(clues));
    return clues;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const int form = static_cast<int>(random() % 2);
    std::vector<Rule> clues;
    std::vector<bool> taken(shape.cell_count());
    const auto is_beside = [&](const std::vector<Cell>& walk, Cell next) {
      return share_a_side(shape, walk.back(), next);
    };
    for (int attempt = 0; attempt < 2 * shape.cell_count() && std::ssize(clues) < shape.size(); ++attempt) {
      Rule clue{this, form, {}, random_walk(shape, 3, taken, is_beside, random)};
      if (clue.cells.size() < 2 ||
          (!clues.empty() && sum_of(clue.cells, solution) != sum_of(clues[0].cells, solution)))
        continue;
      if (form == kCage) std::ranges::sort(clue.cells);
      for (const Cell cell : clue.cells) taken[cell] = true;
      clues.push_back(std::move(clue));
    }
    return clues;
  }

 private:
  // Each once, though a loop lists one twice.
  static std::vector<Cell> cells_of(const Rule& rule) { return AnyCells::of(rule.cells).list(); }

  static const Rule& first_like(const Rule& rule, const Layout& layout) {
    const auto first = std::ranges::find_if(
        layout.rules, [&](const Rule& each) { return each.kind == rule.kind && each.form == rule.form; });
    return first == layout.rules.end() ? rule : *first;
  }
};

}  // namespace

const RuleKind& kinds::equal_sums() {
  static const EqualSums kind;
  return kind;
}

}  // namespace lens
