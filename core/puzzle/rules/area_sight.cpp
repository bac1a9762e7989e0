#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The one cell's digit counts itself and the cells that it sees along its row and column, as far as the
// border of its area.
class AreaSight final : public CellKind {
  using State = Automaton::State;

 public:
  AreaSight()
      : CellKind({.name = "area-sight",
                  .title = "Area Sight",
                  .noun = "sight cell",
                  .meaning = "A digit in a green circle counts the cells of its own region that it sees "
                             "orthogonally, including itself.",
                  .needs_naming = true,
                  .adds_to_others = true},
                 {40, 160, 90}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, kMarked,
             "<counts> cell ((of|in) (same|its) (colour @by-colour / region @by-region) / same colour as "
             "it|they @by-colour) "
             "([it|cage] [may] see / [may] seen|visible / <sideways> seen|visible) "
             "[<sideways> / in (row and column / 4 direction)] [from (it / position|there)] including "
             "itself|themselves"},
            {kAside, "?circle ?square ?shading ?cage",
             "([cell of] other|opposite colour @by-colour / region border @by-region) block (vision|view / "
             "[line of] sight)"}};
  }

  std::string wording(const Rule& /*rule*/, const Layout& layout) const override {
    return fmt::format(
        "A digit in a green circle counts the cells of its own {} that it sees orthogonally, including "
        "itself.",
        layout.has(kinds::yin_yang()) ? "colour" : "region");
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return count_seen(rule.cells[0], layout.shape, [&](Cell cell) {
             return share_an_area(layout, full, rule.cells[0], cell);
           }) == full[rule.cells[0]];
  }

  // A state is what is left to count, and whether the view along this ray is blocked.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    Unknowns& unknowns = constraints.unknowns();
    std::vector<Variable> variables = rule.cells;
    std::set<int> starts;
    for (const std::vector<Cell>& ray : rays_from(layout.shape, rule.cells[0])) {
      starts.insert(static_cast<int>(variables.size()));
      for (const Cell cell : ray) variables.push_back(unknowns.together(rule.cells[0], cell));
    }
    const auto step = [&](State state, int index, int value) -> std::optional<State> {
      if (index == 0) return State{value - 1};
      if ((state[1] != 0 && !starts.contains(index)) || just(value) == Unknowns::kNo)
        return State{state[0], 1};
      return state[0] > 0 ? std::optional(State{state[0] - 1}) : std::nullopt;
    };
    unknowns.require_run(std::move(variables), {step, [](const State& state) { return state[0] == 0; }});
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution,
                           std::mt19937& /*random*/) const override {
    std::vector<Rule> clues;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const auto is_alike = [&](Cell other) {
        return area_in(shape, solution, other) == area_in(shape, solution, cell);
      };
      if (count_seen(cell, shape, is_alike) == solution[cell])
        clues.push_back({.kind = this, .cells = {cell}});
    }
    return clues;
  }

 private:
  static long count_seen(Cell cell, const Shape& shape, const std::function<bool(Cell)>& is_seen) {
    long count = 1;
    for (const std::vector<Cell>& ray : rays_from(shape, cell))
      count += std::ranges::find_if_not(ray, is_seen) - ray.begin();
    return count;
  }
};

}  // namespace

const RuleKind& kinds::area_sight() {
  static const AreaSight kind;
  return kind;
}

}  // namespace lens
