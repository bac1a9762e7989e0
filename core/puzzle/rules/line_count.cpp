#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The first of `cells` is a marked one on a line, and counts the odd or the even digits there. The rest are
// the line, which passes that cell too.
class LineCount final : public RuleKind {
  enum Form { kOdd, kEven };

 public:
  LineCount()
      : RuleKind({.name = "line-count",
                  .title = "Odd and Even Lots",
                  .noun = "count",
                  .meaning = "A digit in a circle counts the odd digits on its line.",
                  .forms = {"odd", "even"},
                  .needs_naming = true,
                  .adds_to_others = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string itself = "(including (itself [and central|centre cell] / circled cell))";
    // A line that is only attached may leave the marked cell out.
    const std::string where =
        fmt::format(" ([{0}] {1} [{0}] / {0} {1} {2} / {1} {2} {0})", itself,
                    "<in> line [or thermo|thermometer]", "connected|attached to circle|square|it");
    return {{kClaim, "circle|square", "<counts> odd <digit>" + where, kOdd},
            {kClaim, "circle|square", "<counts> even <digit>" + where, kEven},
            {kAside, "", "odd|even lot ,"}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.form == kOdd ? std::string(info.meaning)
                             : "A digit in a square counts the even digits on its line.";
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.empty() || std::ranges::count(rule.cells, rule.cells[0]) < 2)
      return "a count needs its cell, and then a line through it";
    return line_fault({this, rule.form, {}, {rule.cells.begin() + 1, rule.cells.end()}}, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const auto is_counted = [&](Cell cell) { return counts(rule, full[cell]); };
    return std::ranges::count_if(AnyCells::of(rule.cells).list(), is_counted) == full[rule.cells[0]];
  }

  // The state is what is left to count.
  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    std::vector<Cell> cells = (AnyCells::of(rule.cells) - AnyCells::of(rule.cells[0])).list();
    cells.insert(cells.begin(), rule.cells[0]);
    const auto step = [&](Automaton::State left, int index, int value) {
      left[0] = (index == 0 ? value : left[0]) - (counts(rule, value) ? 1 : 0);
      return left[0] >= 0 ? std::optional(left) : std::nullopt;
    };
    constraints.add_automaton(cells, {step, [](const auto& left) { return left[0] == 0; }});
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    constexpr Colour kOrange{240, 170, 90};
    const Spot middle = centre_of(shape, {rule.cells[0]});
    return {mark::Stroke{middles_of(shape, {rule.cells.begin() + 1, rule.cells.end()}), kOrange, 0.09F},
            rule.form == kOdd ? Mark(mark::Disc{middle, 0.8F, kWhite, kOrange, 0.05F})
                              : Mark(mark::Box{middle, 0.76F, 0.76F, kWhite, kOrange, 0.05F})};
  }

  // A cell on several lines could count any of them, and is left out.
  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> clues;
    const std::vector<Path> paths = paths_in(marks, shape);
    for (Suggestion& clue : marked_cells(*this, marks, shape)) {
      std::vector<Cell>& cells = clue.rules[0].cells;
      std::set<std::vector<Cell>> lines;
      for (const Path& path : paths) {
        if (std::ranges::count(path.cells, cells[0]) == 0 || path.stroke->colour == kWhite) continue;
        lines.insert(path.cells);
        clue.leans_on.push_back(path.mark);
      }
      if (lines.size() != 1 || (clue.figure != "circle" && clue.figure != "square")) continue;
      cells.insert(cells.end(), lines.begin()->begin(), lines.begin()->end());
      clues.push_back(std::move(clue));
    }
    return in_every_form(clues);
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> clues;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < 2 * shape.cell_count() && std::ssize(clues) < shape.size(); ++attempt) {
      Rule clue{this,
                attempt % 2,
                {},
                random_walk(
                    shape, 5, taken, [](const auto&, Cell) { return true; }, random)};
      if (clue.cells.size() < 3) continue;
      clue.cells.insert(clue.cells.begin(), +clue.cells[0]);
      if (!holds(clue, {shape}, solution)) continue;
      for (const Cell cell : clue.cells) taken[cell] = true;
      clues.push_back(std::move(clue));
    }
    return clues;
  }

 private:
  static bool counts(const Rule& rule, int value) { return (value % 2 == 1) == (rule.form == kOdd); }
};

}  // namespace

const RuleKind& kinds::line_count() {
  static const LineCount kind;
  return kind;
}

}  // namespace lens
