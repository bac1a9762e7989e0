#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The borders of areas cut the line into runs that have one sum. In the second form there are several runs.
class AreaSums final : public LineKind {
  enum Form { kPlain, kSplit };

  using State = Automaton::State;

 public:
  AreaSums()
      : LineKind(
            {.name = "area-sums",
             .title = "Area Sum Line",
             .noun = "line of area sums",
             .meaning = "Changes of colour or region divide a blue line into segments with the same sum.",
             .forms = {"plain", "split"},
             .needs_naming = true},
            {{60, 140, 230}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string cuts =
        "(change (of|in) (colour|shading @by-colour / region @by-region) / (yin yang / colour|shading) "
        "border @by-colour) "
        "(divide|split|cut) <marks> into ";
    return {
        {kClaim, "line",
         cuts + "<segment> <with-one-sum> / <one-sum> within each colour (it|they) pass through @by-colour",
         kPlain},
        {kClaim, "line",
         cuts + "2 or more <segment> <with-one-sum> / ((cross|change) colour at least once / contain [both] "
                "shade and unshaded cell) @by-colour",
         kSplit},
        {kAside, "?line",
         "if <marks> pass through colour (multiple times / more than once) each pass <adds-to> n|x / "
         "n|x may (differ / be different) (for|between|on) different <marks>"}};
  }

  std::string wording(const Rule& rule, const Layout& layout) const override {
    return fmt::format("Changes of {} divide a blue line into {}segments with the same sum.",
                       layout.has(kinds::yin_yang()) ? "colour" : "region",
                       rule.form == kPlain ? "" : "two or more ");
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    constexpr std::size_t kMostCells = 16;  // it bounds the states of the automaton
    if (rule.cells.size() > kMostCells)
      return fmt::format("{} has more than {} cells", name_of(rule, shape), kMostCells);
    const std::string fault = line_fault(rule, shape);
    return fault.empty() ? repeat_fault(rule, shape) : fault;
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return has_even_runs(rule, full, [&](Cell a, Cell b) { return share_an_area(layout, full, a, b); });
  }

  // It reads a digit, whether the next cell is in its area, that cell's digit, and so on. A state is the sum
  // of each run, or 0 for a line that has only one; the sum of the open run; and whether one has ended.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    Unknowns& unknowns = constraints.unknowns();
    std::vector<Variable> variables = {rule.cells[0]};
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      variables.insert(variables.end(), {unknowns.together(rule.cells[i - 1], rule.cells[i]), rule.cells[i]});
    const auto step = [](State state, int index, int value) -> std::optional<State> {
      const auto [total, sum, is_split] = state;
      if (index % 2 == 1 && just(value) == Unknowns::kNo)
        return total > 0 && sum == total ? std::optional(State{total, 0, 1}) : std::nullopt;
      if (index % 2 == 1 || total == 0) return state;
      return sum + value <= total ? std::optional(State{total, sum + value, is_split}) : std::nullopt;
    };
    Automaton runs{
        step,
        [](const State& state) { return state[0] == 0 || (state[0] == state[1] && state[2] == 1); },
        {}};
    for (int total = rule.form == kPlain ? 0 : 1; total <= layout.size() * (std::ssize(rule.cells) / 2);
         ++total)
      runs.starts.push_back({total});
    unknowns.require_run(std::move(variables), runs);
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return in_every_form(LineKind::suggest(marks, shape));
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const auto are_together = [&](Cell a, Cell b) {
      return area_in(shape, solution, a) == area_in(shape, solution, b);
    };
    std::vector<Rule> lines;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < 8 * shape.cell_count() && std::ssize(lines) < shape.size(); ++attempt) {
      Rule line{this,
                kSplit,
                {},
                random_walk(
                    shape, 3 + attempt % 3, taken, [](const auto&, Cell) { return true; }, random)};
      if (line.cells.size() < 3 || !has_even_runs(line, solution, are_together)) continue;
      for (const Cell cell : line.cells) taken[cell] = true;
      lines.push_back(std::move(line));
    }
    return lines;
  }

 private:
  static bool has_even_runs(const Rule& rule, const Board& full,
                            const std::function<bool(Cell, Cell)>& are_together) {
    std::vector<int> sums = {full[rule.cells[0]]};
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      (are_together(rule.cells[i - 1], rule.cells[i]) ? sums.back() : sums.emplace_back()) +=
          full[rule.cells[i]];
    return std::ranges::count(sums, sums[0]) == std::ssize(sums) && (rule.form == kPlain || sums.size() > 1);
  }
};

}  // namespace

const RuleKind& kinds::area_sums() {
  static const AreaSums kind;
  return kind;
}

}  // namespace lens
