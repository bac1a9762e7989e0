#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "solve/generator.hpp"
#include "support/plain_solver.hpp"
#include "support/sample_puzzles.hpp"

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

TEST_CASE("the solver agrees with plain backtracking on small variants with wrong sums and lost givens") {
  std::mt19937 random(3);
  std::array<int, 3> outcomes{};
  for (std::uint32_t seed = 0; seed < 90; ++seed) {
    const Layout small =
        seed % 2 == 0 ? Layout::with_boxes(2, 3) : generate_jigsaw(Layout::with_boxes(2, 3), seed);
    Killer killer = generate_killer(small, seed);
    Board board = killer.puzzle.solution;
    for (auto& value : board) value = random() % 3 == 0 ? value : 0;
    std::vector<Cage>& cages = killer.layout.cages;
    cages[0].sum += seed % 3 == 0 ? 1 : 0;
    cages.resize(cages.size() * (1 + seed % 5) / 5);
    const Rules rules(killer.layout);
    const SolveResult expected = solve_plainly(rules, board, 2, 100'000'000);
    const SolveResult result = Solver(rules).solve(board);
    REQUIRE(result.count == expected.count);
    if (result.count == SolutionCount::kOne) CHECK(result.solution == expected.solution);
    ++outcomes.at(static_cast<std::size_t>(result.count));
  }
  for (const int count : outcomes) CHECK(count > 0);
}

TEST_CASE("every kind of puzzle is generated, and solved in a short search") {
  for (const SamplePuzzle& puzzle : puzzles_of_every_kind(0)) {
    const SolveResult result = Solver(puzzle.rules).solve(puzzle.givens, 1000);
    CHECK(result.count == SolutionCount::kOne);
    CHECK(result.solution == puzzle.solution);
    CHECK(clashing_cells(puzzle.rules, puzzle.solution).empty());
    CHECK(Solver(puzzle.rules).solve(puzzle.solution).count == SolutionCount::kOne);
  }
  CHECK(Solver(Rules(Layout::with_boxes(4, 4))).solve(Board(256), 1000).count == SolutionCount::kSeveral);
}

TEST_CASE("a killer's unknown sum only keeps its cells apart, and a wrong one is seen at once") {
  Killer killer = generate_killer(Rules::classic(), 1);
  Cage& cage = *std::ranges::find(killer.layout.cages, 3, [](const Cage& each) { return each.cells.size(); });
  ++cage.sum;
  CHECK(Solver(Rules(killer.layout)).solve(killer.puzzle.givens, 1).count == SolutionCount::kNone);
  cage.sum = 0;
  CHECK(Solver(Rules(killer.layout)).solve(killer.puzzle.givens).solution == killer.puzzle.solution);

  killer.layout.cages = {{{2, 3, 12}, 0}};
  Board repeated(81);
  repeated[2] = repeated[12] = 5;
  CHECK(Solver(Rules(killer.layout)).solve(repeated).count == SolutionCount::kNone);
}

TEST_CASE("the solver stops when it is asked to") {
  std::stop_source source;
  source.request_stop();
  for (const Rules& rules : {Rules::classic(), Rules(Layout::with_boxes(4, 4))}) {
    CHECK(Solver(rules).solve(Board(rules.cell_count()), 1000, source.get_token()).count ==
          SolutionCount::kOutOfBudget);
  }
}

}  // namespace lens::test
