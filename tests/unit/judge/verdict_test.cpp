#include "judge/verdict.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "solve/generator.hpp"

namespace lens::test {
namespace {

struct ReadPuzzle {
  Solver solver{Rules::classic()};
  Puzzle puzzle = generate_puzzle(solver, 3, 0);  // every given is needed
  std::vector<GivenOdds> odds = clearly_read(puzzle.givens);
  int given = static_cast<int>(std::ranges::find_if(puzzle.givens, [](int value) { return value != 0; }) -
                               puzzle.givens.begin());

  static std::vector<GivenOdds> clearly_read(const Board& board) {
    std::vector<GivenOdds> all(board.size(), GivenOdds(10, 1e-7F));
    for (std::size_t cell = 0; cell < board.size(); ++cell) all[cell][board[cell]] = 1;
    return all;
  }

  void read_as(int cell, int first, int second, float chance_of_second) {
    odds[cell] = GivenOdds(10, 1e-7F);
    odds[cell][first] = 1 - chance_of_second;
    odds[cell][second] = chance_of_second;
  }

  // Another given of the first one's row.
  [[nodiscard]] int neighbour() const {
    int cell = given + 1;
    while (puzzle.givens[cell] == 0) ++cell;
    REQUIRE(cell / 9 == given / 9);
    return cell;
  }

  [[nodiscard]] Verdict judge() const { return judge_reading(solver, odds, {}); }
};

}  // namespace

TEST_CASE_FIXTURE(ReadPuzzle, "a clear reading is solved") {
  CHECK(judge().status == Status::kSolved);
  CHECK(judge().solution == puzzle.solution);
  CHECK(judge().corrected.empty());
}

TEST_CASE_FIXTURE(ReadPuzzle, "the rules overturn a doubtful misread") {
  read_as(given, puzzle.givens[neighbour()], puzzle.givens[given], 0.2F);
  CHECK(judge().solution == puzzle.solution);
  CHECK(judge().givens == puzzle.givens);
  CHECK(judge().corrected == std::vector{given});
}

TEST_CASE_FIXTURE(ReadPuzzle, "a clash that is clearly printed is reported and never repaired") {
  read_as(given, puzzle.givens[neighbour()], puzzle.givens[given], 0.001F);
  const Verdict verdict = judge();
  CHECK(verdict.status == Status::kNoSolution);
  CHECK(verdict.solution.empty());
  CHECK(std::ranges::count(verdict.conflicts, given) == 1);
  CHECK(std::ranges::count(verdict.conflicts, neighbour()) == 1);
}

TEST_CASE_FIXTURE(ReadPuzzle, "a missing given is not invented from a faint mark") {
  read_as(given, 0, puzzle.givens[given], 0.0001F);
  CHECK(judge().status == Status::kMultipleSolutions);
  read_as(given, 0, puzzle.givens[given], 0.1F);
  CHECK(judge().status == Status::kUncertain);
  CHECK(judge().doubtful == std::vector{given});
}

TEST_CASE_FIXTURE(ReadPuzzle, "a close runner-up with another solution withholds the answer") {
  int rivals = 0;
  for (int cell = 0; cell < 81; ++cell) {
    for (int value = 1; value <= 9 && puzzle.givens[cell] != 0; ++value) {
      Board misread = puzzle.givens;
      misread[cell] = value;
      if (misread == puzzle.givens || solver.solve(misread).count != SolutionCount::kOne) continue;
      ++rivals;
      odds = clearly_read(puzzle.givens);
      read_as(cell, value, puzzle.givens[cell], 0.01F);
      CHECK(judge().status == Status::kUncertain);
      CHECK(judge().doubtful == std::vector{cell});
    }
  }
  CHECK(rivals > 0);
}

TEST_CASE_FIXTURE(ReadPuzzle, "a printed solution is complete even with a column out of view") {
  odds = clearly_read(puzzle.solution);
  CHECK(judge().status == Status::kComplete);
  for (int cell = 0; cell < 81; cell += 9) {
    odds[cell] = GivenOdds(10, 0.04F);
    odds[cell][0] = 0.64F;
  }
  CHECK(judge().status == Status::kComplete);
}

}  // namespace lens::test
