#include "sudoku/generator.hpp"

#include <numeric>
#include <random>
#include <utility>

namespace lens {
namespace {

// std::shuffle differs between standard libraries.
std::vector<int> shuffled_indices(int count, std::mt19937& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[random() % (i + 1)]);
  return order;
}

Board random_solution(const Solver& solver, std::mt19937& random) {
  constexpr long kNodeBudget = 5000;
  const int size = solver.rules().size;
  const int cells = solver.rules().cell_count();
  for (;;) {
    Board scattered(cells);
    const std::vector<int> order = shuffled_indices(cells, random);
    for (int i = 0; i < size + size / 2; ++i) scattered[order[i]] = 1 + i % size;
    SolveResult result = solver.solve(scattered, kNodeBudget);
    if (!result.solution.empty()) return std::move(result.solution);
  }
}

}  // namespace

Puzzle generate_puzzle(const Solver& solver, std::uint32_t seed, int given_count) {
  std::mt19937 random(seed);
  Puzzle puzzle;
  puzzle.givens = puzzle.solution = random_solution(solver, random);
  int left = solver.rules().cell_count();
  for (const int cell : shuffled_indices(left, random)) {
    if (left <= given_count) break;
    puzzle.givens[cell] = 0;
    if (solver.solve(puzzle.givens).count == SolutionCount::kOne) {
      --left;
    } else {
      puzzle.givens[cell] = puzzle.solution[cell];
    }
  }
  return puzzle;
}

}  // namespace lens
