#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The one cell's digit counts itself and the cells that it sees along its row and column, as far as the first
// digit of another sort.
class SightCount final : public CellKind {
  enum Form { kAlike, kLower };

  using State = Automaton::State;

 public:
  SightCount()
      : CellKind({.name = "sight-count",
                  .title = "Sight Count",
                  .noun = "sight cell",
                  .meaning = "A digit in an orange circle counts the digits of the same parity that it sees "
                             "in its row and column, including itself, where other digits block the view.",
                  .forms = {"alike", "lower"},
                  .needs_naming = true,
                  .adds_to_others = true},
                 {235, 140, 30}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string seen =
        " ([it] [may] see / [may] seen|visible [from it|there]) (<sideways> / in (row and column / 4 "
        "[orthogonally] direction)) [combined] including itself [where|with] (";
    const std::string blocks = ") block|obstruct (view|vision|sight)";
    return {{kClaim, kMarked,
             "<counts> <digit> (of|with) same parity" + seen +
                 "other <digit> / <digit> of other|opposite parity" + blocks,
             kAlike},
            {kClaim, kMarked, "<counts> <lower> <digit>" + seen + "other|<higher> <digit>" + blocks, kLower}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return fmt::format(
        "A digit in an orange circle counts the {} that it sees in its row and column, including itself, "
        "where other digits block the view.",
        rule.form == kAlike ? "digits of the same parity" : "lower digits");
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const int own = full[rule.cells[0]];
    long count = 1;
    for (const std::vector<Cell>& ray : rays_from(layout.shape, rule.cells[0]))
      count += std::ranges::find_if(ray, [&](Cell cell) { return !is_seen(rule.form, full[cell], own); }) -
               ray.begin();
    return count == own;
  }

  // A state is the cell's own digit, the count so far, and whether the view along this ray is blocked.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    std::vector<Cell> cells = rule.cells;
    std::set<int> starts;
    for (const std::vector<Cell>& ray : rays_from(layout.shape, rule.cells[0])) {
      starts.insert(static_cast<int>(cells.size()));
      cells.insert(cells.end(), ray.begin(), ray.end());
    }
    const auto step = [&](State state, int index, int value) -> std::optional<State> {
      if (index == 0) return State{value, 1};
      const bool is_blocked =
          (state[2] != 0 && !starts.contains(index)) || !is_seen(rule.form, value, state[0]);
      const State next{state[0], state[1] + (is_blocked ? 0 : 1), is_blocked ? 1 : 0};
      return next[1] <= next[0] ? std::optional(next) : std::nullopt;
    };
    constraints.add_automaton(cells, {step, [](const State& state) { return state[0] == state[1]; }});
  }

 private:
  static bool is_seen(int form, int value, int own) {
    return form == kAlike ? value % 2 == own % 2 : value < own;
  }
};

}  // namespace

const RuleKind& kinds::sight_count() {
  static const SightCount kind;
  return kind;
}

}  // namespace lens
