#include "judge/judge.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"
#include "support/seen_puzzle.hpp"

namespace lens::test {
namespace {

struct ReadPuzzle {
  Solver solver{Layout()};
  GeneratedPuzzle puzzle = generate_puzzle(Layout(), 3, 0);  // every given is needed
  Evidence evidence = clearly_seen(puzzle);
  std::vector<GivenOdds>& odds = evidence.givens[0].odds;
  int given = static_cast<int>(std::ranges::find_if(puzzle.givens, [](int value) { return value != 0; }) -
                               puzzle.givens.begin());

  static std::vector<GivenOdds> clearly_read(const Board& board) {
    return clearly_seen({Layout(), board}).givens[0].odds;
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

  [[nodiscard]] Verdict judge() const { return lens::judge(evidence); }
};

// A killer whose cages are one choice. The tests add its options.
struct ReadKiller {
  GeneratedPuzzle puzzle = generate_killer(Layout(), 1);
  Evidence evidence = clearly_seen(puzzle);
  MarkChoice& cages = (evidence.marks = {{}})[0];

  void add_option(const Layout& layout, float cost) { cages.options.push_back({draw_rules(layout), cost}); }
  [[nodiscard]] Layout with_wrong_sum() const {
    Layout layout = puzzle.layout;
    ++layout.rules[3].numbers[0];
    return layout;
  }
};

// Both diagonals, shaded.
Marks shaded_diagonals() {
  mark::Shading falling;
  mark::Shading rising;
  for (int row = 0; row < 9; ++row) {
    falling.cells.push_back(10 * row);
    rising.cells.push_back(8 + 8 * row);
  }
  return {falling, rising};
}

}  // namespace

TEST_CASE_FIXTURE(ReadPuzzle, "a clear reading is solved") {
  CHECK(judge().status == Status::kSolved);
  CHECK(judge().solution == puzzle.solution);
  CHECK(judge().corrected.empty());
}

TEST_CASE_FIXTURE(ReadPuzzle, "the rules overturn a doubtful misread") {
  read_as(given, puzzle.givens[neighbour()], puzzle.givens[given], 0.2F);
  CHECK(judge().solution == puzzle.solution);
  CHECK(judge().puzzle.givens == puzzle.givens);
  CHECK(judge().corrected == std::vector{given});
}

TEST_CASE_FIXTURE(ReadPuzzle, "a clash that is clearly printed is reported and never repaired") {
  read_as(given, puzzle.givens[neighbour()], puzzle.givens[given], 0.001F);
  const Verdict verdict = judge();
  CHECK(verdict.status == Status::kNoSolution);
  CHECK(verdict.solution.empty());
  CHECK(std::ranges::count(verdict.conflicts, given) == 1);
  CHECK(std::ranges::count(verdict.conflicts, neighbour()) == 1);
  CHECK(verdict.impossibility.find(" are both ") != std::string::npos);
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

TEST_CASE_FIXTURE(ReadKiller, "the rules overturn a doubtful sum, but not a clear one") {
  add_option(with_wrong_sum(), 0);
  add_option(puzzle.layout, 3);
  const Verdict verdict = judge(evidence);
  CHECK(verdict.solution == puzzle.solution);
  CHECK(verdict.puzzle.layout == puzzle.layout);
  CHECK(verdict.corrected == std::vector{puzzle.layout.rules[3].cells[0]});

  cages.options[1].cost = 9;
  CHECK(judge(evidence).status == Status::kUncertain);
  CHECK_FALSE(judge(evidence).guess);
  cages.doubtful = {40};
  CHECK(judge(evidence).status == Status::kUncertain);
  CHECK(judge(evidence).doubtful == std::vector{40});
}

TEST_CASE_FIXTURE(ReadKiller, "one margin decides between readings of the marks") {
  add_option(puzzle.layout, 0);
  add_option(generate_killer(Layout(), 2).layout, 6.9F);
  CHECK(judge(evidence).status == Status::kUncertain);
  cages.options[1].cost = 7.1F;
  CHECK(judge(evidence).solution == puzzle.solution);
}

TEST_CASE_FIXTURE(ReadKiller, "a misread digit and a misread sum are mended together") {
  add_option(with_wrong_sum(), 0);
  add_option(puzzle.layout, 2);
  evidence.givens[0].odds[80].assign(10, 0);
  evidence.givens[0].odds[80][puzzle.solution[80]] = 0.2F;
  evidence.givens[0].odds[80][puzzle.solution[80] % 9 + 1] = 0.8F;
  CHECK(judge(evidence).solution == puzzle.solution);
  CHECK(judge(evidence).corrected == std::vector{puzzle.layout.rules[3].cells[0], 80});
}

TEST_CASE_FIXTURE(ReadKiller,
                  "marks that allow several solutions are not traded for costlier ones that allow one") {
  Layout few = puzzle.layout;
  few.rules.resize(5);
  add_option(few, 0);
  add_option(puzzle.layout, 2);
  CHECK(judge(evidence).status == Status::kUncertain);
  cages.options[1].cost = 3;
  CHECK(judge(evidence).status == Status::kMultipleSolutions);
}

TEST_CASE_FIXTURE(ReadKiller, "there is no answer when rivals had to be left untried") {
  add_option(puzzle.layout, 0);
  for (int rival = 0; rival < 3; ++rival) {
    Layout broken = generate_killer(Layout(), 2 + rival).layout;
    ++broken.rules[3].numbers[0];
    add_option(broken, 1);
  }
  CHECK(judge(evidence, {.search = SearchOptions{.max_ways = 4, .max_single_changes = 0}}).status ==
        Status::kSolved);
  CHECK(judge(evidence, {.search = SearchOptions{.max_ways = 3, .max_single_changes = 0}}).status ==
        Status::kUncertain);
}

TEST_CASE_FIXTURE(ReadKiller, "untried rivals do not matter if the clear clues settle the puzzle") {
  add_option(puzzle.layout, 0);
  for (int rival = 0; rival < 3; ++rival) add_option(with_wrong_sum(), 1);
  CHECK(judge(evidence, {.search = SearchOptions{.max_ways = 2, .max_single_changes = 0}}).solution ==
        puzzle.solution);
}

TEST_CASE("each choice of marks is settled by itself") {
  const std::array mix = {&kinds::thermo(), &kinds::kropki()};
  const GeneratedPuzzle puzzle = generate_variant({Shape::with_boxes(2, 3)}, mix, 2, 0);
  Evidence evidence = clearly_seen(puzzle);
  Rule backwards = puzzle.layout.rules[0];
  std::ranges::reverse(backwards.cells);
  MarkChoice& first = evidence.marks[0];
  first.options = {{backwards.kind->draw(backwards, puzzle.layout.shape), 0}, {first.options[0].marks, 1}};
  CHECK(judge(evidence).puzzle.layout == puzzle.layout);
  CHECK(judge(evidence).solution == puzzle.solution);
}

TEST_CASE("shading is a rule where the puzzle needs it, and decoration where it does not") {
  const GeneratedPuzzle diagonal = generate_puzzle(puzzle_from("variant: diagonal").layout, 1, 0);
  for (const GeneratedPuzzle& puzzle : {diagonal, generate_puzzle(Layout(), 1, 0)}) {
    Evidence evidence = clearly_seen({Layout(), puzzle.givens});
    evidence.marks.push_back({.options = {{shaded_diagonals()}}});
    CHECK(judge(evidence).puzzle.layout == puzzle.layout);
    CHECK(judge(evidence).solution == puzzle.solution);
  }
}

TEST_CASE_FIXTURE(ReadPuzzle,
                  "where the rules are in doubt, nothing is repaired and ambiguity is put down to them") {
  read_as(given, puzzle.givens[neighbour()], puzzle.givens[given], 0.2F);
  evidence.picture = {.is_examined = true, .is_shape_assumed = true};
  CHECK(judge().status == Status::kUncertain);
  read_as(given, 0, 1, 0);
  evidence.picture = {.is_examined = true, .has_unread_marks = true};
  const Verdict verdict = judge();
  CHECK(verdict.status == Status::kUnsupported);
  CHECK(verdict.obstacle == Obstacle::kUnreadMarks);
}

TEST_CASE_FIXTURE(ReadKiller, "doubt keeps an earlier answer, and another clearly read clue does not") {
  const Verdict solved{Status::kSolved, puzzle, puzzle.solution};
  cages = {.options = {{draw_rules(with_wrong_sum())}}, .doubtful = {puzzle.layout.rules[3].cells[0]}};
  CHECK(only_adds_doubt(solved, judge(evidence)));
  cages.doubtful = {80};
  CHECK_FALSE(only_adds_doubt(solved, judge(evidence)));
  cages = {.options = {{draw_rules(puzzle.layout)}}, .unlisted_cost = 0};
  CHECK(only_adds_doubt(solved, judge(evidence)));
  evidence.layout.add(kinds::antiknight().when_named());
  CHECK_FALSE(only_adds_doubt(solved, judge(evidence)));
}

}  // namespace lens::test
