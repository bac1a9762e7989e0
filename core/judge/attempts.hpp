#pragma once

#include <map>

#include "judge/options.hpp"
#include "solve/solver.hpp"

namespace lens {

// The solver's work for one verdict. It keeps to the budget, and solves nothing twice.
class Attempts {
 public:
  Attempts(long nodes_in_all, std::stop_token stop) : nodes_in_all_(nodes_in_all), stop_(std::move(stop)) {}

  // A layout is known by its address, so it must stay in place.
  const SolveResult& solve(const Layout& layout, const Board& givens, long max_nodes);

  void allow_more(long nodes) { nodes_in_all_ += nodes; }
  [[nodiscard]] long nodes() const { return nodes_; }
  [[nodiscard]] bool is_spent() const { return nodes_ >= nodes_in_all_ || stop_.stop_requested(); }

 private:
  struct Attempt {
    SolveResult result{SolutionCount::kOutOfBudget};
    long max_nodes = 0;
  };
  struct OfLayout {
    Solver solver;
    std::map<std::string, Attempt> by_givens;
  };

  long nodes_in_all_;
  std::stop_token stop_;
  long nodes_ = 0;
  std::map<const Layout*, OfLayout> by_layout_;
};

}  // namespace lens
