#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "sudoku/generator.hpp"
#include "support/plain_solver.hpp"

namespace lens::test {

TEST_CASE("the solver agrees with plain backtracking on puzzles with no, one and many solutions") {
  std::mt19937 random(7);
  for (const auto& [rules, givens] : {std::pair{Rules::classic(), 34},
                                      {Rules(Layout::with_boxes(2, 3)), 12},
                                      {Rules(Layout::with_boxes(2, 2)), 5}}) {
    const Solver solver(rules);
    std::array<int, 3> outcomes{};
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
      Board board = generate_puzzle(solver, seed, givens).givens;
      for (std::uint32_t change = 0; change < seed % 8; ++change) {
        board[random() % board.size()] = seed % 3 == 0 ? random() % (rules.size + 1) : 0;
      }
      const SolveResult expected = solve_plainly(rules, board, 2, 100'000'000);
      const SolveResult result = solver.solve(board);
      INFO(to_text(board));
      REQUIRE(result.count == expected.count);
      if (result.count == SolutionCount::kOne) CHECK(result.solution == expected.solution);
      ++outcomes.at(static_cast<std::size_t>(result.count));
    }
    for (const int count : outcomes) CHECK(count > 0);
  }
}

TEST_CASE("the solver fills a 16x16 grid") {
  const Solver solver(Rules(Layout::with_boxes(4, 4)));
  const Puzzle puzzle = generate_puzzle(solver, 1, 150);
  CHECK(clashing_cells(solver.rules(), puzzle.solution).empty());
  CHECK(std::ranges::count(puzzle.solution, 16) == 16);
  CHECK(solver.solve(puzzle.givens).solution == puzzle.solution);
}

TEST_CASE("the solver obeys cages and extra groups") {
  Rules rules(Layout::with_boxes(2, 2));
  const Board givens = {1, 2, 3, 4, 3, 4, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0};
  REQUIRE(Solver(rules).solve(givens).count == SolutionCount::kSeveral);
  rules.cages = {{{8, 9}, 7}};
  CHECK(to_text(Solver(rules).solve(givens).solution) == "1234341243212143");
  CHECK(Solver(rules).solve(givens).count == SolutionCount::kOne);
  rules.groups.push_back({0, 15, 9});
  CHECK(Solver(rules).solve(givens).count == SolutionCount::kNone);
}

TEST_CASE("the solver stops at its node budget") {
  const SolveResult result = Solver(Rules::classic()).solve(Board(81), 5);
  CHECK(result.count == SolutionCount::kOutOfBudget);
  CHECK(result.nodes == 6);
}

}  // namespace lens::test
