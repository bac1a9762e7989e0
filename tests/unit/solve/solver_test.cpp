#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "support/plain_solver.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {

TEST_CASE("the solver agrees with plain backtracking on puzzles with no, one and many solutions") {
  std::mt19937 random(7);
  for (const auto& [layout, givens] : {std::pair{Layout(), 34},
                                       {Layout{Shape::with_boxes(2, 3)}, 12},
                                       {Layout{Shape::with_boxes(2, 2)}, 5}}) {
    const Solver solver(layout);
    std::array<int, 3> outcomes{};
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
      Board board = generate_puzzle(solver.layout(), seed, givens).givens;
      for (std::uint32_t change = 0; change < seed % 8; ++change) {
        board[random() % board.size()] = seed % 3 == 0 ? random() % (layout.size() + 1) : 0;
      }
      const SolveResult expected = solve_plainly(layout, board, 2, 100'000'000);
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
  const Solver solver(Layout{Shape::with_boxes(4, 4)});
  const GeneratedPuzzle puzzle = generate_puzzle(solver.layout(), 1, 150);
  CHECK(clashing_cells(solver.layout(), puzzle.solution).empty());
  CHECK(std::ranges::count(puzzle.solution, 16) == 16);
  CHECK(solver.solve(puzzle.givens).solution == puzzle.solution);
}

TEST_CASE("the solver obeys cages") {
  Layout layout{Shape::with_boxes(2, 2)};
  const Board givens = {1, 2, 3, 4, 3, 4, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0};
  REQUIRE(Solver(layout).solve(givens).count == SolutionCount::kSeveral);
  layout.add({cage({8, 9}, 7)});
  CHECK(to_text(Solver(layout).solve(givens).solution) == "1234341243212143");
  CHECK(Solver(layout).solve(givens).count == SolutionCount::kOne);
  layout.add({cage({0, 9, 13})});
  CHECK(Solver(layout).solve(givens).count == SolutionCount::kNone);
}

TEST_CASE("the solver stops at its node budget") {
  const SolveResult result = Solver(Layout()).solve(Board(81), 5);
  CHECK(result.count == SolutionCount::kOutOfBudget);
  CHECK(result.nodes == 6);
}

TEST_CASE("the solver agrees with plain backtracking on small variants with wrong sums and lost givens") {
  std::mt19937 random(3);
  std::array<int, 3> outcomes{};
  for (std::uint32_t seed = 0; seed < 90; ++seed) {
    const Layout small = seed % 2 == 0 ? Layout{Shape::with_boxes(2, 3)}
                                       : generate_jigsaw(Layout{Shape::with_boxes(2, 3)}, seed);
    GeneratedPuzzle killer = generate_killer(small, seed);
    Board board = killer.solution;
    for (auto& value : board) value = random() % 3 == 0 ? value : 0;
    std::vector<Rule>& cages = killer.layout.rules;
    cages[0].numbers[0] += seed % 3 == 0 ? 1 : 0;
    cages.resize(cages.size() * (1 + seed % 5) / 5);
    const Layout layout = killer.layout;
    const SolveResult expected = solve_plainly(layout, board, 2, 100'000'000);
    const SolveResult result = Solver(layout).solve(board);
    REQUIRE(result.count == expected.count);
    if (result.count == SolutionCount::kOne) CHECK(result.solution == expected.solution);
    ++outcomes.at(static_cast<std::size_t>(result.count));
  }
  for (const int count : outcomes) CHECK(count > 0);
}

TEST_CASE("every kind of puzzle is generated, and solved in a short search") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(0)) {
    const SolveResult result = Solver(puzzle.layout).solve(puzzle.givens, 1000);
    CHECK(result.count == SolutionCount::kOne);
    CHECK(result.solution == puzzle.solution);
    Board full = puzzle.solution;
    full.insert(full.end(), result.layers.begin(), result.layers.end());
    CHECK(obeys(puzzle.layout, full));
    CHECK(Solver(puzzle.layout).solve(puzzle.solution).count == SolutionCount::kOne);
  }
  CHECK(Solver(Layout{Shape::with_boxes(4, 4)}).solve(Board(256), 1000).count == SolutionCount::kSeveral);
}

TEST_CASE("a killer's unknown sum only keeps its cells apart, and a wrong one is seen at once") {
  GeneratedPuzzle killer = generate_killer(Layout(), 1);
  Rule& triple =
      *std::ranges::find(killer.layout.rules, 3, [](const Rule& each) { return each.cells.size(); });
  ++triple.numbers[0];
  CHECK(Solver(killer.layout).solve(killer.givens, 1).count == SolutionCount::kNone);
  triple.numbers.clear();
  CHECK(Solver(killer.layout).solve(killer.givens).solution == killer.solution);

  killer.layout.rules = {cage({2, 3, 12})};
  Board repeated(81);
  repeated[2] = repeated[12] = 5;
  CHECK(Solver(killer.layout).solve(repeated).count == SolutionCount::kNone);
}

TEST_CASE("the last of many hundreds of constraints counts like the first") {
  const Shape shape = Shape::with_boxes(4, 4);
  const Board solution = generate_puzzle({shape}, 1, 256).solution;
  Layout layout{shape};
  for (int copy = 0; copy < 2; ++copy) {
    for (const auto [a, b] : shape.borders())
      layout.rules.push_back({&kinds::kropki(), 0, {std::abs(solution[a] - solution[b])}, {a, b}});
  }
  REQUIRE(layout.rules.size() == 960);
  CHECK(Solver(layout).solve(solution).count == SolutionCount::kOne);
  ++layout.rules.back().numbers[0];
  CHECK(Solver(layout).solve(solution).count == SolutionCount::kNone);
}

TEST_CASE("a samurai is solved as one puzzle") {
  const GeneratedPuzzle puzzle = generate_puzzle({Shape::samurai()}, 1, 150);
  CHECK(obeys(puzzle.layout, puzzle.solution));
  CHECK(std::ranges::count(puzzle.givens, 0) == 369 - 150);
  CHECK(Solver(puzzle.layout).solve(puzzle.givens).solution == puzzle.solution);
}

TEST_CASE("a hard variant is settled by learning, and gives up at its budget") {
  const Layout layout = puzzle_from("variant: antiknight+nonconsecutive+diagonal+disjoint").layout;
  const SolveResult whole = Solver(layout).solve(Board(81));
  REQUIRE(whole.count != SolutionCount::kOutOfBudget);
  REQUIRE(whole.nodes > 600);  // beyond what the first search may take
  CHECK((whole.solution.empty() || obeys(layout, whole.solution)));
  const SolveResult cut = Solver(layout).solve(Board(81), 500);
  CHECK(cut.count == SolutionCount::kOutOfBudget);
  CHECK(cut.nodes < 510);
}

TEST_CASE("the solver stops when it is asked to") {
  std::stop_source source;
  source.request_stop();
  for (const Layout& layout : {Layout(), Layout{Shape::with_boxes(4, 4)}}) {
    CHECK(Solver(layout).solve(Board(layout.cell_count()), 1000, source.get_token()).count ==
          SolutionCount::kOutOfBudget);
  }
}

}  // namespace lens::test
