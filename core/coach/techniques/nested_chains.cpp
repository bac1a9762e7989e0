#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coach/techniques/techniques.hpp"
#include "solve/solver.hpp"

// The last resort: suppositions within suppositions, which is what the solver's search is. It starts from the
// placed digits, so it needs no earlier elimination, and it settles the cell whose proof has the fewest
// cases.
namespace lens::coach {
namespace {

constexpr long kFirstCaseLimit = 16;
// For one step, over all the cells that it tries. Beyond plain 9x9 boxes, a node takes ten times as long.
long most_search_nodes(const Layout& layout) {
  return layout.is_classic() ? 400'000 : 4000;
}

// The cases that it takes to refute each of a cell's wrong candidates; nothing if they are more than `limit`.
std::optional<long> cases_to_settle(const Position& position, const Solver& solver, Candidate truth,
                                    long limit, const std::stop_token& stop) {
  long cases = 0;
  Board board = position.board();
  for (ValueSet wrong = position.candidates(truth.cell) & ~just(truth.value); wrong != 0;
       wrong &= wrong - 1) {
    board[truth.cell] = lowest_value(wrong);
    const SolveResult result = solver.solve(board, limit - cases, stop);
    if (result.count != SolutionCount::kNone) return std::nullopt;
    cases += result.nodes;
  }
  return cases;
}

void add_settled_cell(const Position& position, Findings& findings, Candidate truth, long cases) {
  // 9.5 for a handful of cases, and 11 for a hundred.
  const double tenths = std::clamp(std::round(90 + 3 * std::log2(std::max(cases, 1L))), 95.0, 119.0);
  Deduction step(position, "Nested Forcing Chain", static_cast<float>(tenths) / 10, static_cast<int>(cases));
  const Cells cell = Cells::of(truth.cell);
  const ValueSet wrong = position.candidates(truth.cell) & ~just(truth.value);
  step.is_trial = true;
  step.rely_on(cell);
  for (const HouseCells& house : position.houses()) step.cite(house, kAnyValue);
  for (const Constraint& constraint : position.constraints()) step.cite(constraint);
  step.strike(cell, wrong);
  step.look_around(cell);
  step.tell(
      "No pattern or single chain helps here. Suppose that {} is {}, and try each choice wherever the forced "
      "digits run out: every attempt ends in a clash{}.",
      name_of(position, truth.cell), digits_of(position, wrong, "or"),
      cases > position.size() ? fmt::format(" ({} in all)", cases) : "");
  step.conclude(truth);
  findings.add(std::move(step));
}

}  // namespace

void find_nested_forcing_chains(const Position& position, Findings& findings) {
  // The player could follow no case that rests on cells or areas which the board does not show.
  if (position.layout().hides_something()) return;
  const Solver solver(position.layout());
  const SolveResult whole = solver.solve(position.board(), Solver::kDefaultNodeBudget, findings.stop());
  if (whole.count != SolutionCount::kOne) return;
  std::vector<int> cells = position.open().list();
  std::ranges::stable_sort(cells, {}, [&](int cell) { return std::popcount(position.candidates(cell)); });
  long nodes_left = most_search_nodes(position.layout());
  std::optional<Candidate> best;
  long limit = kFirstCaseLimit / 4;
  while (!best && nodes_left > 0 && !cells.empty()) {
    limit *= 4;
    for (auto cell = cells.begin(); cell != cells.end() && nodes_left > 0; ++cell) {
      const Candidate truth{*cell, whole.solution[*cell]};
      const std::optional<long> cases = cases_to_settle(position, solver, truth, limit, findings.stop());
      nodes_left -= limit;
      if (!cases || (best && *cases == limit)) continue;
      best = truth;
      limit = *cases;
    }
  }
  if (best) return add_settled_cell(position, findings, *best, limit);
  // The search for the whole solution has been through every case of every cell.
  if (!cells.empty()) add_settled_cell(position, findings, {cells[0], whole.solution[cells[0]]}, whole.nodes);
}

}  // namespace lens::coach
