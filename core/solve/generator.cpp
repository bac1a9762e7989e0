#include "solve/generator.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <stdexcept>
#include <utility>

#include "solve/random_layout.hpp"

namespace lens {
namespace {

// std::shuffle differs between standard libraries.
std::vector<int> shuffled_indices(int count, std::mt19937& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[random() % (i + 1)]);
  return order;
}

constexpr long kNodesPerTry = 5000;

// Large and irregular grids can take minutes to prove a given spare; such a given is kept.
long removal_budget(const Layout& layout) {
  return layout.size > 9 ? 30 : variant_name(layout) == "classic" ? kNodesPerTry : 500;
}

// Empty if none is found. Few scatterings fit tight rules, so those get fewer digits with each try.
Board random_solution(const Solver& solver, std::mt19937& random) {
  const int size = solver.rules().size;
  const int cells = solver.rules().cell_count();
  const int full_tries = variant_name(solver.rules()) == "classic" ? 100 : 0;
  for (int tries_left = full_tries + size + size / 2; tries_left >= 0; --tries_left) {
    Board scattered(cells);
    const std::vector<int> order = shuffled_indices(cells, random);
    for (int i = 0; i < std::min(tries_left, size + size / 2); ++i) scattered[order[i]] = 1 + i % size;
    SolveResult result = solver.solve(scattered, kNodesPerTry);
    if (!result.solution.empty()) return std::move(result.solution);
  }
  return {};
}

Puzzle with_fewer_givens(const Solver& solver, const Board& solution, int given_count, std::mt19937& random) {
  Puzzle puzzle{solution, solution};
  const long node_budget = removal_budget(solver.rules());
  int left = solver.rules().cell_count();
  for (const int cell : shuffled_indices(left, random)) {
    if (left <= given_count) break;
    puzzle.givens[cell] = 0;
    if (solver.solve(puzzle.givens, node_budget).count == SolutionCount::kOne) {
      --left;
    } else {
      puzzle.givens[cell] = solution[cell];
    }
  }
  return puzzle;
}

}  // namespace

Puzzle generate_puzzle(const Solver& solver, std::uint32_t seed, int given_count) {
  std::mt19937 random(seed);
  const Board solution = random_solution(solver, random);
  if (solution.empty()) throw std::invalid_argument("found no grid that fits these rules");
  return with_fewer_givens(solver, solution, given_count, random);
}

Layout generate_jigsaw(const Layout& layout, std::uint32_t seed) {
  constexpr int kMostShapes = 1000;
  std::mt19937 random(seed);
  Layout jigsaw = layout;
  for (int shape = 0; shape < kMostShapes; ++shape) {
    jigsaw.regions = random_regions(layout, random());
    if (!Solver(Rules(jigsaw)).solve(Board(layout.cell_count()), kNodesPerTry / 5).solution.empty())
      return jigsaw;
  }
  throw std::invalid_argument("found no jigsaw pieces that fit these rules");
}

Killer generate_killer(const Layout& layout, std::uint32_t seed, int max_cage_cells) {
  constexpr int kMostCagings = 20;
  std::mt19937 random(seed);
  const Board solution = generate_puzzle(Solver(Rules(layout)), random(), layout.cell_count()).solution;
  Killer killer{layout, {Board(solution.size()), solution}};
  for (int caging = 0; caging < kMostCagings; ++caging) {
    killer.layout.cages = random_cages(solution, layout.size, max_cage_cells, random());
    if (Solver(Rules(killer.layout)).solve(killer.puzzle.givens, removal_budget(layout)).count ==
        SolutionCount::kOne)
      return killer;
  }
  killer.puzzle = with_fewer_givens(Solver(Rules(killer.layout)), solution, 0, random);
  return killer;
}

}  // namespace lens
