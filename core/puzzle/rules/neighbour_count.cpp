#include <fmt/format.h>

#include <algorithm>

#include "puzzle/fog.hpp"
#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// The one cell's digit counts those of some sort around it. The number is how many cells it looks at, away
// from the edge: 4 at its sides, 8 all round, which is the usual, or 5 or 9 with its own.
class NeighbourCount final : public CellKind {
  enum Form { kOdd, kEven, kAlike, kHigher, kLower };

  using State = Automaton::State;

 public:
  NeighbourCount()
      : CellKind({.name = "neighbour-count",
                  .title = "Neighbour Count",
                  .noun = "counting cell",
                  .meaning = "A digit in a blue circle counts the odd digits in the surrounding cells.",
                  .forms = {"odd", "even", "alike", "higher", "lower"},
                  .most_numbers = 1,
                  .needs_naming = true,
                  .adds_to_others = true},
                 {40, 110, 220}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    const std::string it = "(it|itself / [circled] <digit>)";
    const std::string sorts[] = {
        "odd <digit>", "even <digit>", "<digit> (with|of|have) same parity [as " + it + "]",
        "<higher> <digit> / <digit> <higher> than " + it, "<lower> <digit> / <digit> <lower> than " + it};
    const std::string within = "[there be / <appears>] [in|among|of] ";
    const std::string sides =
        within + "[[up to] 4] <sideways> (<adjacent> cell / neighbour / adjacent to it)";
    const std::string ring =
        within +
        "([[up to] 8] (surrounding cell / cell (around|surrounding|touching) (it / <marks>)) / king move "
        "away [from (it / <marks>)] / [orthogonally and|or diagonally] (around|surrounding) it / "
        "orthogonally and|or diagonally [adjacent [cell]])";
    const std::string with = " including [<digit> in] [cell] itself";
    const std::string without = " [(excluding / not including|counting) [<digit> in] [cell] itself]";
    const std::pair<std::string, std::optional<int>> reaches[] = {
        {sides + without, 4},
        {sides + with, 5},
        {ring + without, std::nullopt},
        {"(" + ring + with + " / " + within +
             "[cell] 3x3 (neighbourhood|neighborhood|area) [centred|centered on it]" + with + ")",
         9}};
    std::vector<Phrase> phrases;
    for (int form = 0; form < std::ssize(sorts); ++form) {
      for (const auto& [reach, number] : reaches)
        phrases.push_back({Phrase::Use::kClaim, kMarked,
                           "<counts> [neighbouring] (" + sorts[form] + ") " + reach, form, number});
    }
    return phrases;
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    constexpr std::string_view kSorts[] = {"odd digits", "even digits", "digits of the same parity",
                                           "higher digits", "lower digits"};
    return fmt::format("A digit in a blue circle counts the {} in the {} cells{}.", kSorts[rule.form],
                       reach_of(rule) < 8 ? "orthogonally adjacent" : "surrounding",
                       reach_of(rule) % 2 == 1 ? ", including itself" : "");
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int reach = reach_of(rule);
    if (reach != 4 && reach != 5 && reach != 8 && reach != 9)
      return name_of(rule, shape) + " needs the number 4, 5, 8 or 9";
    return cell_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const int own = full[rule.cells[0]];
    const auto counts = [&](Cell cell) { return is_of_sort(rule.form, full[cell], own); };
    return std::ranges::count_if(around(rule, layout.shape), counts) +
               (reach_of(rule) % 2 == 1 && counts(rule.cells[0]) ? 1 : 0) ==
           own;
  }

  // A state is the cell's own digit, and the count so far.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const auto step = [form = rule.form, counts_itself = reach_of(rule) % 2 == 1](State state, int index,
                                                                                  int value) {
      if (index == 0) state[0] = value;
      if ((index > 0 || counts_itself) && is_of_sort(form, value, state[0])) ++state[1];
      return std::optional(state);
    };
    std::vector<Cell> cells = around(rule, layout.shape);
    cells.insert(cells.begin(), rule.cells[0]);
    constraints.add_automaton(cells, {step, [](const State& state) { return state[0] == state[1]; }});
  }

 private:
  static int reach_of(const Rule& rule) { return rule.number().value_or(8); }

  static std::vector<Cell> around(const Rule& rule, const Shape& shape) {
    std::vector<Cell> cells =
        reach_of(rule) < 8 ? side_neighbours(shape, rule.cells[0]) : block_around(shape, rule.cells[0]);
    std::erase(cells, rule.cells[0]);
    return cells;
  }

  static bool is_of_sort(int form, int value, int own) {
    if (form >= kHigher) return form == kHigher ? value > own : value < own;
    return value % 2 == (form == kOdd ? 1 : form == kEven ? 0 : own % 2);
  }
};

}  // namespace

const RuleKind& kinds::neighbour_count() {
  static const NeighbourCount kind;
  return kind;
}

}  // namespace lens
