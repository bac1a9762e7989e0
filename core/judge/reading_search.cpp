#include "judge/reading_search.hpp"

#include <algorithm>
#include <cmath>

namespace lens {

ReadingSearch::ReadingSearch(std::vector<LayoutOption> layouts, const std::vector<GivenOdds>& odds,
                             const JudgeOptions& options)
    : layouts_(std::move(layouts)),
      solvers_(layouts_.size()),
      is_viable_(layouts_.size()),
      max_digit_cost_(options.max_digit_repair_cost + options.rival_margin),
      max_layouts_(options.max_layouts),
      nodes_left_(options.node_budget),
      stop_(options.stop) {
  Board settled = likeliest_givens(odds);
  std::vector<std::pair<float, Cell>> order;
  for (Cell cell = 0; cell < std::ssize(odds); ++cell) {
    std::vector<float>& costs = costs_.emplace_back();
    for (const float chance : odds[cell])
      costs.push_back(std::log(odds[cell][settled[cell]] / std::max(chance, 1e-20F)));
    std::vector<float> sorted = costs;
    std::ranges::sort(sorted);
    if (sorted[1] > max_digit_cost_) continue;
    // Clear givens first: they prune the most. Cells that look empty last.
    order.emplace_back(settled[cell] != 0 ? -sorted[1] : sorted[1], cell);
    settled[cell] = 0;
  }
  std::ranges::sort(order);
  for (const auto& [rank, cell] : order) open_cells_.push_back(cell);
  for (int layout = 0; layout < std::ssize(layouts_); ++layout)
    queue_.push({.cost = layouts_[layout].cost, .layout = layout, .givens = settled});
}

std::optional<Reading> ReadingSearch::next(float max_cost) {
  while (!queue_.empty() && queue_.top().cost <= max_cost && !has_given_up()) {
    Reading reading = queue_.top();
    queue_.pop();
    if (!reading.solution.empty()) return reading;
    if (reading.layout < max_layouts_) {
      expand(std::move(reading));
    } else {
      nodes_left_ = 0;
    }
  }
  return std::nullopt;
}

void ReadingSearch::expand(Reading reading) {
  constexpr long kSetUpNodes = 3;  // placing the givens takes about as long as this many nodes
  std::optional<Solver>& solver = solvers_[reading.layout];
  if (!solver) solver.emplace(layouts_[reading.layout].layout);
  SolveResult result = solver->solve(reading.givens, nodes_left_, stop_);
  if (result.count == SolutionCount::kOutOfBudget) nodes_left_ = 0;
  nodes_left_ -= result.nodes + kSetUpNodes;
  if (result.count != SolutionCount::kNone) is_viable_[reading.layout] = true;
  if (result.count == SolutionCount::kOne) return complete(std::move(reading), std::move(result.solution));
  if (result.count != SolutionCount::kSeveral) return;
  const float ceiling = layouts_[reading.layout].cost + max_digit_cost_;
  // Leaving a cell empty changes nothing for the solver, so that branch is followed right here.
  while (reading.decided < std::ssize(open_cells_)) {
    const Cell cell = open_cells_[reading.decided++];
    for (int value = 1; value < std::ssize(costs_[cell]); ++value) {
      if (reading.cost + costs_[cell][value] > ceiling) continue;
      Reading child = reading;
      child.givens[cell] = value;
      child.cost += costs_[cell][value];
      queue_.push(std::move(child));
    }
    reading.cost += costs_[cell][0];
    if (reading.cost > ceiling) return;
  }
}

void ReadingSearch::complete(Reading reading, Board solution) {
  for (; reading.decided < std::ssize(open_cells_); ++reading.decided) {
    const Cell cell = open_cells_[reading.decided];
    const int value = costs_[cell][solution[cell]] < costs_[cell][0] ? solution[cell] : 0;
    reading.givens[cell] = value;
    reading.cost += costs_[cell][value];
  }
  reading.solution = std::move(solution);
  queue_.push(std::move(reading));
}

}  // namespace lens
