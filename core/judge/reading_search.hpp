#pragma once

#include <queue>

#include "judge/layout_options.hpp"
#include "judge/options.hpp"
#include "solve/solver.hpp"

namespace lens {

// One way to read a puzzle: a layout, and a given or none in each cell.
struct Reading {
  float cost = 0;   // of both
  int layout = 0;   // an index into the search's
  int decided = 0;  // how many of the open cells have their value in `givens`
  Board givens;
  Board solution;  // set once the reading is whole and has exactly one

  bool operator<(const Reading& other) const { return cost > other.cost; }
};

// Yields the readings with exactly one solution, likeliest first. Within a layout it decides one open cell at
// a time and stops as soon as the decided ones fix the solution, so many doubtful cells do not multiply the
// work.
class ReadingSearch {
 public:
  // `layouts` come cheapest first.
  ReadingSearch(std::vector<LayoutOption> layouts, const std::vector<GivenOdds>& odds,
                const JudgeOptions& options);

  std::optional<Reading> next(float max_cost);

  // Then readings may have been missed.
  [[nodiscard]] bool has_given_up() const { return nodes_left_ <= 0; }
  [[nodiscard]] const std::vector<LayoutOption>& layouts() const { return layouts_; }
  // Whether that layout has been tried, and has a solution with the givens that are beyond doubt.
  [[nodiscard]] bool is_viable(int layout) const { return is_viable_[layout]; }
  [[nodiscard]] float cost_of(Cell cell, int given) const { return costs_[cell][given]; }

 private:
  void expand(Reading reading);
  void complete(Reading reading, Board solution);

  std::vector<LayoutOption> layouts_;
  std::vector<std::optional<Solver>> solvers_;  // by layout, made when first needed
  std::vector<bool> is_viable_;
  std::vector<std::vector<float>> costs_;  // by cell and given
  float max_digit_cost_;
  int max_layouts_;
  long nodes_left_;
  std::stop_token stop_;
  std::vector<Cell> open_cells_;
  std::priority_queue<Reading> queue_;
};

}  // namespace lens
