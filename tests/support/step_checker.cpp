#include "support/step_checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "solve/solver.hpp"

namespace lens::test {
namespace {

using Values = std::vector<ValueSet>;

int amount_of(int value, ValueSet counted) {
  return counted == 0 ? value : static_cast<int>((counted & just(value)) != 0);
}

// Plain backtracking over nothing but what it is given.
struct Demands {
  const Constraints& puzzle;
  AnyCells cells;  // that need a value
  std::vector<Citation::House> houses;
  std::vector<Constraint> clues;
  long tries_left = 2'000'000;

  void add(const Constraint& clue) {
    clues.push_back(clue);
    cells |= AnyCells::of(clue.cells);
  }
  void add(const std::vector<Cell>& own, std::function<bool(std::span<ValueSet>)> narrow) {
    Constraint clue;
    clue.cells = own;
    clue.demand.emplace<Filter>(std::move(narrow));
    add(clue);
  }

  // Also true if it runs out of tries.
  bool can_be_met(Values values, const AnyCells& decided) {
    if (--tries_left < 0) return true;
    if (!narrow_by(clues, values, puzzle.shape().size())) return false;
    const std::optional<std::vector<Candidate>> choices = fewest_choices(values, decided);
    return !choices || std::ranges::any_of(*choices, [&](Candidate choice) {
      Values next = values;
      next[choice.cell] = just(choice.value);
      puzzle.peers()[choice.cell].for_each([&](Cell peer) { next[peer] &= ~just(choice.value); });
      return can_be_met(std::move(next), decided | AnyCells::of(choice.cell));
    });
  }

  // For a cell, or for a value in a house. Nothing if all are decided.
  [[nodiscard]] std::optional<std::vector<Candidate>> fewest_choices(const Values& values,
                                                                     const AnyCells& decided) const {
    std::optional<std::vector<Candidate>> fewest;
    std::vector<Candidate> choices;
    (cells - decided).for_each([&](Cell cell) {
      choices.clear();
      for_each_value(values[cell], [&](int value) { choices.push_back({cell, value}); });
      if (!fewest || choices.size() < fewest->size()) fewest = choices;
    });
    for (const Citation::House& house : houses) {
      for_each_value(house.values, [&](int value) {
        choices.clear();
        for (const Cell cell : puzzle.houses()[house.index].cells) {
          if ((values[cell] & just(value)) != 0) choices.push_back({cell, value});
        }
        const bool is_placed = choices.size() == 1 && decided.has(choices[0].cell);
        // While cells are open, a value is placed only where that is forced.
        const bool is_due = choices.size() <= 1 || cells.within(decided);
        if (!is_placed && is_due && (!fewest || choices.size() < fewest->size())) fewest = choices;
      });
    }
    return fewest;
  }
};

// The cited houses and sums, added up.
struct Total {
  std::map<Cell, int> weights;
  int amount = 0;
};

Total total_of(const Constraints& puzzle, const Citation& cited) {
  Total total;
  for (const Citation::House& house : cited.houses) {
    for (const Cell cell : puzzle.houses()[house.index].cells) total.weights[cell] += house.times;
    for (int value = 1; value <= puzzle.shape().size(); ++value)
      total.amount += house.times * amount_of(value, cited.counted);
  }
  for (const Citation::Clue& clue : cited.clues) {
    if (clue.times == 0) continue;
    const Constraint& own = puzzle.list()[clue.index];
    const auto* sum = std::get_if<WeightedSum>(&own.demand);
    for (std::size_t i = 0; i < own.cells.size(); ++i)
      total.weights[own.cells[i]] += clue.times * (sum != nullptr ? sum->weights[i] : 1);
    total.amount += clue.times * (sum != nullptr ? sum->total : std::get<Distinct>(own.demand).sum.value());
  }
  std::erase_if(total.weights, [](const auto& term) { return term.second == 0; });
  return total;
}

// Houses less as many others leave each digit as often on the one side as on the other.
bool has_same_digits(std::span<ValueSet> values, const std::vector<int>& weights, int size) {
  for (int value = 1; value <= size; ++value) {
    for (const int side : {1, -1}) {
      int least = 0;
      const auto may_vary = [&](std::size_t i) {
        return has_several(values[i]) && (values[i] & just(value)) != 0;
      };
      for (std::size_t i = 0; i < values.size(); ++i)
        least += values[i] == just(value) || (may_vary(i) && side * weights[i] < 0) ? side * weights[i] : 0;
      if (least > 0) return false;
      for (std::size_t i = 0; i < values.size() && least == 0; ++i) {
        if (may_vary(i)) values[i] &= side * weights[i] < 0 ? just(value) : ~just(value);
      }
    }
  }
  return true;
}

void add_total(Demands& demands, const Citation& cited, const Total& total) {
  Constraint sum;
  std::vector<int>& weights = sum.demand.emplace<WeightedSum>(WeightedSum{.total = total.amount}).weights;
  for (const auto& [cell, weight] : total.weights) {
    sum.cells.push_back(cell);
    weights.push_back(weight);
  }
  if (cited.clues.empty() && total.amount == 0)
    return demands.add(sum.cells,
                       [weights, size = demands.puzzle.shape().size()](std::span<ValueSet> values) {
                         return has_same_digits(values, weights, size);
                       });
  sum.note_peers(demands.puzzle.peers());
  demands.add(sum);
}

constexpr int kNever = 100'000;

// Every way to give the terms values is tried, but those that lead to the same choices only once.
int least_of(const Constraints& puzzle, const Citation::Part& part, ValueSet counted, const Values& start,
             const AnyCells& filled) {
  Demands demands{puzzle};
  for (const int clue : part.clues) demands.add(puzzle.list()[clue]);
  std::map<Values, int> least_by_rest = {{start, 0}};
  AnyCells decided = filled;
  for (const auto& [cell, weight] : part.terms) demands.cells.add(cell);
  for (const auto& [cell, weight] : part.terms) {
    decided.add(cell);
    std::map<Values, int> next;
    for (const auto& [values, least] : least_by_rest) {
      for (ValueSet left = values[cell]; left != 0; left &= left - 1) {
        const int value = lowest_value(left);
        Values rest = values;
        rest[cell] = part.clues.empty() ? 0 : just(value);
        ((puzzle.peers()[cell] & demands.cells) - decided).for_each([&](Cell peer) {
          rest[peer] &= ~just(value);
        });
        if (!narrow_by(demands.clues, rest, puzzle.shape().size())) continue;
        int& kept = next.try_emplace(std::move(rest), kNever).first->second;
        kept = std::min(kept, least + weight * amount_of(value, counted));
      }
    }
    least_by_rest = std::move(next);
  }
  int least = kNever;
  for (const auto& [values, own] : least_by_rest) {
    if (own < least && demands.can_be_met(values, decided)) least = own;
  }
  return least;
}

}  // namespace

StepChecker::StepChecker(const Layout& layout, const Board& givens, const Board& board)
    : layout_(layout),
      constraints_(constraints_of(layout)),
      givens_(givens),
      board_(board.size()),
      values_(board.size(), values_up_to(layout.size())) {
  for (Cell cell = 0; cell < std::ssize(board); ++cell) {
    if (board[cell] != 0) place({cell, board[cell]});
  }
}

void StepChecker::place(Candidate placed) {
  board_[placed.cell] = placed.value;
  values_[placed.cell] = just(placed.value);
  constraints_.peers()[placed.cell].for_each([&](Cell peer) { values_[peer] &= ~just(placed.value); });
}

void StepChecker::apply(const Step& step) {
  for (const Candidate gone : step.eliminations) values_[gone.cell] &= ~just(gone.value);
  if (step.placement) place(*step.placement);
}

bool StepChecker::refutes(const Citation& cited, Cell cell, ValueSet supposed, Values values) const {
  values[cell] &= supposed;
  if (values[cell] == 0) return true;
  AnyCells filled;
  for (Cell each = 0; each < std::ssize(board_); ++each) {
    if (board_[each] != 0) filled.add(each);
  }
  Total total = total_of(constraints_, cited);
  if (!cited.parts.empty()) {
    for (const Citation::Part& part : cited.parts) {
      total.amount -= least_of(constraints_, part, cited.counted, values, filled);
      for (const auto& [own, weight] : part.terms) total.weights[own] -= weight;
    }
    for (const auto& [own, weight] : total.weights) {
      if (weight != 0 && !filled.has(own)) return false;
      if (weight != 0) total.amount -= weight * amount_of(board_[own], cited.counted);
    }
    return total.amount < 0;
  }
  Demands demands{constraints_, AnyCells::of(cited.cells) | AnyCells::of(cell)};
  if (!total.weights.empty()) {
    add_total(demands, cited, total);
  } else {
    demands.houses = cited.houses;
    for (const Citation::Clue& clue : cited.clues) demands.add(constraints_.list()[clue.index]);
  }
  if (!cited.rectangle.empty())
    demands.add(cited.rectangle,
                [](std::span<ValueSet> own) { return std::popcount(own[0] | own[1] | own[2] | own[3]) > 2; });
  return !demands.can_be_met(std::move(values), filled);
}

// Case by case, as its moves go: their shares are the cells that are supposed.
std::string StepChecker::fault_in_cases(const Step& step) const {
  Citation cited = step.cited;
  std::vector<Candidate> open;
  std::vector<Values> known = {values_};  // before each of those, and within the last
  for (auto move = step.moves.begin(); move != step.moves.end(); ++move) {
    if (move->shares.size() > open.size()) {
      const Cell cell = move->shares.back().cells.at(0);
      open.push_back(*std::ranges::find(move->supposed, cell, &Candidate::cell));
      known.push_back(Values(known.back()));
      known.back()[cell] &= just(open.back().value);
    }
    if (move + 1 != step.moves.end() && move[1].shares.size() >= open.size()) continue;
    const auto [cell, value] = open.back();
    cited.cells = step.cited.cells;
    for (const Candidate each : open) cited.cells.push_back(each.cell);
    if (!refutes(cited, cell, just(value), known.back())) return "no clash in: " + move->text;
    open.pop_back();
    known.pop_back();
    known.back()[cell] &= ~just(value);
  }
  const auto is_gone = [&](Candidate each) { return (known[0][each.cell] & just(each.value)) == 0; };
  return std::ranges::all_of(step.eliminations, is_gone) ? "" : "its cases do not end";
}

// Whatever holds a corner holds its neighbour too, and minds no order.
bool StepChecker::can_be_swapped(const std::vector<Cell>& rectangle) const {
  const auto is_balanced = [&](const std::vector<Cell>& cells) {
    const auto count = [&](int corner) { return std::ranges::count(cells, rectangle[corner]); };
    return count(0) + count(3) == count(1) + count(2);
  };
  return std::ranges::none_of(rectangle, [&](Cell cell) { return givens_[cell] != 0; }) &&
         std::ranges::all_of(constraints_.houses(), is_balanced, &House::cells) &&
         std::ranges::all_of(constraints_.list(), [&](const Constraint& each) {
           return std::holds_alternative<Distinct>(each.demand)
                      ? is_balanced(each.cells)
                      : !AnyCells::of(each.cells).meets(AnyCells::of(rectangle));
         });
}

// A cell or a clue is on show if it is marked or named. A house is if it is that, or if the places of its
// values are.
std::string StepChecker::unshown_in(const Step& step) const {
  AnyCells shown = AnyCells::of(step.area) | AnyCells::of(step.cells);
  for (const Candidate gone : step.eliminations) shown.add(gone.cell);
  for (const Share& share : step.shares) shown |= AnyCells::of(share.cells);
  for (const Move& move : step.moves) shown |= AnyCells::of(move.area);
  const auto is_shown = [&](const std::vector<Cell>& cells, ValueSet values) {
    return std::ranges::all_of(cells, [&](Cell cell) {
      return shown.has(cell) || board_[cell] != 0 || (values_[cell] & values) == 0;
    });
  };
  const auto is_named = [&](const std::string& name) {
    return !name.empty() && step.reasoning.find(name) != std::string::npos;
  };
  if (!is_shown(step.cited.cells, ~ValueSet())) return "a cell";
  for (const Citation::House& cited : step.cited.houses) {
    const House& house = constraints_.houses()[cited.index];
    if (!is_shown(house.cells, cited.values) && !is_named(house.name) &&
        !(cited.times != 0 && is_named(std::string(house.plural))))
      return house.name;
  }
  for (const Citation::Clue& cited : step.cited.clues) {
    const Constraint& clue = constraints_.list()[cited.index];
    const Rule& rule = layout_.rules[clue.rule];
    if (!is_shown(clue.cells, ~ValueSet()) &&
        !is_named(rule.cells.empty() ? name_of(rule, layout_.shape) : layout_.shape.name_of(rule.cells[0])))
      return name_of(rule, layout_.shape);
  }
  return {};
}

std::string StepChecker::fault_in(const Step& step) const {
  const Citation& cited = step.cited;
  const auto has_all_values = [&](const Citation::House& house) {
    return house.times == 0 && house.values == values_up_to(layout_.size());
  };
  // What rests on the whole grid is for the solver.
  if (step.placement &&
      std::ranges::count_if(cited.houses, has_all_values) == std::ssize(constraints_.houses()))
    return Solver(layout_).solve(board_).solution[step.placement->cell] == step.placement->value
               ? ""
               : "its digit is wrong";
  if (!cited.rectangle.empty() && !can_be_swapped(cited.rectangle)) return "its rectangle cannot be swapped";
  const bool has_cases = step.is_trial && !step.moves.empty() && !step.moves[0].shares.empty();
  if (std::string fault = has_cases ? fault_in_cases(step) : ""; !fault.empty()) return fault;
  for (const Candidate gone : step.eliminations) {
    if (!has_cases && !refutes(cited, gone.cell, just(gone.value), values_))
      return fmt::format("{} may still be {}", layout_.shape.name_of(gone.cell), gone.value);
  }
  if (step.placement && !refutes(cited, step.placement->cell, ~just(step.placement->value), values_))
    return "its digit does not follow";
  const std::string unshown = unshown_in(step);
  return unshown.empty() ? "" : "it does not show " + unshown;
}

}  // namespace lens::test
