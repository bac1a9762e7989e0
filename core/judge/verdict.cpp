#include "judge/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <queue>

namespace lens {
namespace {

constexpr float kDoubtfulBelow = 0.97F;  // probability of a cell's first choice

using Costs = std::vector<std::vector<float>>;  // [cell][value]

Costs costs_of(const std::vector<GivenOdds>& odds) {
  Costs costs;
  for (const GivenOdds& cell : odds) {
    const float best = *std::max_element(cell.begin(), cell.end());
    auto& row = costs.emplace_back();
    for (const float chance : cell) row.push_back(std::log(best / std::max(chance, 1e-20F)));
  }
  return costs;
}

struct Reading {
  float cost = 0;
  int decided = 0;  // how many of the open cells have their value in `givens`
  Board givens;
  Board solution;  // set once the reading is whole and has exactly one

  bool operator<(const Reading& other) const { return cost > other.cost; }
};

// Yields readings with exactly one solution, likeliest first. It decides one open cell at a time and stops
// as soon as the decided ones fix the solution, so many doubtful cells do not multiply the work.
class ReadingSearch {
 public:
  ReadingSearch(const Solver& solver, const Costs& costs, const Board& first_choices,
                const TrustOptions& options)
      : solver_(solver),
        costs_(costs),
        cost_ceiling_(options.max_repair_cost + options.rival_margin),
        nodes_left_(options.node_budget),
        stop_(options.stop) {
    Reading start{.givens = first_choices};
    std::vector<std::pair<float, int>> order;
    for (int cell = 0; cell < std::ssize(costs); ++cell) {
      std::vector<float> sorted = costs[cell];
      std::sort(sorted.begin(), sorted.end());
      if (sorted[1] > cost_ceiling_) continue;
      start.givens[cell] = 0;
      // Clear givens first: they prune the most. Cells that look empty last.
      order.emplace_back(first_choices[cell] != 0 ? -sorted[1] : sorted[1], cell);
    }
    std::sort(order.begin(), order.end());
    for (const auto& [rank, cell] : order) open_cells_.push_back(cell);
    queue_.push(std::move(start));
  }

  std::optional<Reading> next(float max_cost) {
    while (!queue_.empty() && queue_.top().cost <= max_cost && !out_of_budget()) {
      Reading reading = queue_.top();
      queue_.pop();
      if (!reading.solution.empty()) return reading;
      expand(std::move(reading));
    }
    return std::nullopt;
  }

  [[nodiscard]] bool out_of_budget() const { return nodes_left_ <= 0; }

 private:
  void expand(Reading reading) {
    constexpr long kSetUpNodes = 3;  // placing the givens takes about as long as this many nodes
    SolveResult result = solver_.solve(reading.givens, nodes_left_, stop_);
    if (result.count == SolutionCount::kOutOfBudget) nodes_left_ = 0;
    nodes_left_ -= result.nodes + kSetUpNodes;
    if (result.count == SolutionCount::kOne) return complete(std::move(reading), std::move(result.solution));
    if (result.count != SolutionCount::kSeveral) return;
    // Leaving a cell empty changes nothing for the solver, so that branch is followed right here.
    while (reading.decided < std::ssize(open_cells_)) {
      const int cell = open_cells_[reading.decided++];
      for (int value = 1; value < std::ssize(costs_[cell]); ++value) {
        if (reading.cost + costs_[cell][value] > cost_ceiling_) continue;
        Reading child = reading;
        child.givens[cell] = value;
        child.cost += costs_[cell][value];
        queue_.push(std::move(child));
      }
      reading.cost += costs_[cell][0];
      if (reading.cost > cost_ceiling_) return;
    }
  }

  void complete(Reading reading, Board solution) {
    for (; reading.decided < std::ssize(open_cells_); ++reading.decided) {
      const int cell = open_cells_[reading.decided];
      const int value = costs_[cell][solution[cell]] < costs_[cell][0] ? solution[cell] : 0;
      reading.givens[cell] = value;
      reading.cost += costs_[cell][value];
    }
    reading.solution = std::move(solution);
    queue_.push(std::move(reading));
  }

  const Solver& solver_;
  const Costs& costs_;
  float cost_ceiling_;
  long nodes_left_;
  std::stop_token stop_;
  std::vector<int> open_cells_;
  std::priority_queue<Reading> queue_;
};

// If a rival reading is why there is none, the cells in dispute are added to `doubtful`.
std::optional<Reading> trusted_reading(ReadingSearch& search, const Costs& costs, const Board& first_choices,
                                       const TrustOptions& options, std::vector<int>& doubtful) {
  std::optional<Reading> best = search.next(options.max_repair_cost);
  if (!best) return std::nullopt;
  for (std::size_t cell = 0; cell < costs.size(); ++cell) {
    if (first_choices[cell] == 0 && costs[cell][best->givens[cell]] > options.max_invented_given_cost) {
      return std::nullopt;
    }
  }
  while (const std::optional<Reading> rival = search.next(best->cost + options.rival_margin)) {
    if (rival->solution == best->solution) continue;
    for (int cell = 0; cell < std::ssize(costs); ++cell) {
      const auto place = std::ranges::lower_bound(doubtful, cell);
      const bool listed = place != doubtful.end() && *place == cell;
      if (!listed && rival->givens[cell] != best->givens[cell]) doubtful.insert(place, cell);
    }
    return std::nullopt;
  }
  return search.out_of_budget() ? std::nullopt : best;
}

}  // namespace

std::string_view status_name(Status status) {
  switch (status) {
    case Status::kReading:
      return "reading";
    case Status::kSolved:
      return "solved";
    case Status::kUncertain:
      return "uncertain";
    case Status::kNoSolution:
      return "no_solution";
    case Status::kMultipleSolutions:
      return "multiple_solutions";
    case Status::kUnsupported:
      return "unsupported";
    case Status::kComplete:
      return "complete";
  }
  return {};
}

Board likeliest_givens(const std::vector<GivenOdds>& odds) {
  Board givens;
  for (const GivenOdds& cell : odds) {
    givens.push_back(std::max_element(cell.begin(), cell.end()) - cell.begin());
  }
  return givens;
}

std::vector<int> doubtful_cells(const std::vector<GivenOdds>& odds) {
  std::vector<int> doubtful;
  for (int cell = 0; cell < std::ssize(odds); ++cell) {
    if (std::ranges::max(odds[cell]) < kDoubtfulBelow) doubtful.push_back(cell);
  }
  return doubtful;
}

Verdict judge_reading(const Solver& solver, const std::vector<GivenOdds>& odds, const TrustOptions& options) {
  Verdict verdict{
      .status = Status::kUncertain, .givens = likeliest_givens(odds), .doubtful = doubtful_cells(odds)};
  const int cells = solver.rules().cell_count();

  // A printed solution is small and often misread, so it is told by its lack of cells that look empty.
  const auto empty_cells = std::count(verdict.givens.begin(), verdict.givens.end(), 0);
  const auto clearly_empty = std::count_if(odds.begin(), odds.end(),
                                           [](const GivenOdds& cell) { return cell[0] >= kDoubtfulBelow; });
  if (clearly_empty == 0 && empty_cells < cells / 2) {
    const bool plausible = std::ssize(clashing_cells(solver.rules(), verdict.givens)) < cells / 2;
    if (plausible) verdict.status = Status::kComplete;
    return verdict;
  }

  const Costs costs = costs_of(odds);
  ReadingSearch search(solver, costs, verdict.givens, options);
  if (std::optional<Reading> reading =
          trusted_reading(search, costs, verdict.givens, options, verdict.doubtful)) {
    for (int cell = 0; cell < cells; ++cell) {
      if (reading->givens[cell] != verdict.givens[cell]) verdict.corrected.push_back(cell);
    }
    verdict.status = Status::kSolved;
    verdict.givens = std::move(reading->givens);
    verdict.solution = std::move(reading->solution);
    return verdict;
  }

  // Broken as printed, if it is broken however the doubtful cells are read.
  Board clear = verdict.givens;
  for (const int cell : verdict.doubtful) clear[cell] = 0;
  const SolutionCount count = solver.solve(clear, options.node_budget, options.stop).count;
  constexpr int kMaxDoubtsInClearReading = 4;
  if (count == SolutionCount::kNone && std::ssize(verdict.doubtful) <= kMaxDoubtsInClearReading) {
    verdict.status = Status::kNoSolution;
    verdict.conflicts = clashing_cells(solver.rules(), clear);
  } else if (count == SolutionCount::kSeveral && verdict.doubtful.empty()) {
    verdict.status = Status::kMultipleSolutions;
  }
  return verdict;
}

bool lacks_clues(const Solver& solver, const Verdict& verdict, const TrustOptions& options) {
  if (verdict.status != Status::kUncertain) return verdict.status == Status::kMultipleSolutions;
  // In a poor view, digits go missing for other reasons.
  if (10 * std::ssize(verdict.doubtful) > solver.rules().cell_count()) return false;
  return solver.solve(verdict.givens, options.node_budget, options.stop).count == SolutionCount::kSeveral;
}

}  // namespace lens
