#include "coach/coach.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "coach/techniques/techniques.hpp"
#include "support/sample_puzzles.hpp"
#include "support/step_checker.hpp"

namespace lens::test {
namespace {

using coach::Findings;
using coach::Position;

bool agrees_with(const Step& step, const Board& solution) {
  const auto is_true = [&](Candidate candidate) { return solution[candidate.cell] == candidate.value; };
  return std::ranges::none_of(step.eliminations, is_true) && (!step.placement || is_true(*step.placement));
}

bool is_single(const Position& position, Candidate placed) {
  return position.candidates(placed.cell) == just(placed.value) ||
         std::ranges::any_of(position.houses(), [&](const coach::HouseCells& house) {
           return (house.cells & position.places(placed.value)) == coach::Cells::of(placed.cell);
         });
}

void check_path(Position& position, const Board& givens, const std::vector<Step>& steps,
                const Board& solution) {
  StepChecker checker(position.layout(), givens, position.board());
  for (const Step& step : steps) {
    INFO(step.technique, ": ", step.reasoning);
    REQUIRE(agrees_with(step, solution));
    CHECK(checker.fault_in(step) == "");
    CHECK(step.is_trial == step.technique.ends_with("Forcing Chain"));
    checker.apply(step);
    for (const Candidate gone : step.eliminations) position.eliminate(gone);
    if (!step.placement) continue;
    REQUIRE(is_single(position, *step.placement));
    position.place(*step.placement);
  }
}

// Whether `label` stands in the text as a word, other than as the number of a row, column, box or window.
bool names_digit(std::string text, const std::string& label, const Position& position) {
  for (auto house = position.houses().rbegin(); house != position.houses().rend(); ++house) {
    for (std::size_t at = 0; (at = text.find(house->name)) != std::string::npos;)
      text.erase(at, house->name.size());
  }
  std::ranges::replace_if(
      text, [](char character) { return std::ispunct(character) != 0; }, ' ');
  return text.find(' ' + label + ' ') != std::string::npos;
}

}  // namespace

TEST_CASE(
    "no instance of any technique contradicts the solution or needs more than it cites, under any rules") {
  std::set<std::string_view> seen;
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(seed)) {
      Position position(puzzle.layout, puzzle.givens, puzzle.givens);
      const std::vector<Step> path = explain(puzzle.layout, puzzle.givens).steps;
      StepChecker checker(puzzle.layout, puzzle.givens, puzzle.givens);
      for (std::size_t index = 0; index < path.size();
           checker.apply(path[index]), position.apply(path[index++])) {
        // Early on, a large grid has too many instances to list.
        const std::size_t first = puzzle.layout.size() > 9 ? path.size() / 2 : 8 + seed;
        if (index < first || (index - first) % (path.size() / 3 + 1) != 0) continue;
        for (const coach::Technique& technique : coach::techniques()) {
          Findings findings(position, Findings::kAll);
          technique.find(position, findings);
          INFO(technique.name, " on ", variant_name(puzzle.layout), " ", to_text(position.board()));
          CHECK(std::ranges::all_of(findings.kept(),
                                    [&](const Step& step) { return agrees_with(step, puzzle.solution); }));
          if (findings.kept().empty()) continue;
          seen.insert(technique.name);
          for (coach::Deduction step : {findings.kept().front(), findings.kept().back()}) {
            for (const std::string& sentence : step.rules) step.reasoning += sentence;
            INFO(step.reasoning);
            CHECK(checker.fault_in(step) == "");
          }
        }
      }
    }
  }
  for (const coach::Technique& technique : coach::techniques()) {
    INFO(technique.name);
    CHECK((seen.contains(technique.name) || technique.name == "BUG+1"));
  }
}

TEST_CASE("an explanation fills any kind of grid with singles, each step following from those before it") {
  for (std::uint32_t seed = 3; seed < 5; ++seed) {
    for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(seed)) {
      const Explanation explanation = explain(puzzle.layout, puzzle.givens);
      Position position(puzzle.layout, puzzle.givens, puzzle.givens);
      check_path(position, puzzle.givens, explanation.steps, puzzle.solution);
      CHECK(explanation.is_complete);
      CHECK(position.board() == puzzle.solution);
      CHECK(explanation.rating == std::ranges::max(explanation.steps, {}, &Step::rating).rating);
    }
  }
}

TEST_CASE("a hint ends in one placement, and keeps its digit back until the conclusion") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(1)) {
    for (Board board = puzzle.givens; board != puzzle.solution;) {
      const std::vector<Step> hint = next_hint(puzzle.layout, puzzle.givens, board);
      REQUIRE(std::ranges::count_if(hint, [](const Step& step) { return step.placement.has_value(); }) == 1);
      Position position(puzzle.layout, puzzle.givens, board);
      check_path(position, puzzle.givens, hint, puzzle.solution);
      board = position.board();

      const Step& last = hint.back();
      const std::string label = label_of(last.placement.value().value, puzzle.layout.alphabet);
      INFO(last.reasoning);
      CHECK(last.conclusion == puzzle.layout.shape.name_of(last.placement->cell) + " is " + label + '.');
      CHECK(std::ranges::count(last.area, last.placement->cell) + (last.technique == "Rule of 45" ? 1 : 0) >
            0);
      if (last.technique != "Rule of 45") CHECK_FALSE(names_digit(last.reasoning, label, position));
    }
    CHECK(next_hint(puzzle.layout, puzzle.givens, puzzle.solution).empty());
  }
}

TEST_CASE("a hint leaves out the eliminations that its digit does not need") {
  const Layout layout;
  int long_hints = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const GeneratedPuzzle puzzle = generate_puzzle(layout, seed, 0);
    for (Board board = puzzle.givens; board != puzzle.solution;) {
      const std::vector<Step> hint = next_hint(layout, puzzle.givens, board);
      const Candidate placed = hint.at(hint.size() - 1).placement.value();
      if (hint.size() == 2 && hint[1].eliminations.empty()) {
        ++long_hints;
        CHECK_FALSE(is_single(Position(layout, puzzle.givens, board), placed));
        CHECK(std::ranges::any_of(hint[0].eliminations, [&](Candidate gone) {
          return gone.cell == placed.cell || gone.value == placed.value;
        }));
      }
      board[placed.cell] = placed.value;
    }
  }
  CHECK(long_hints > 5);
}

TEST_CASE("the coach gives up when it is asked to stop") {
  const Board givens = generate_puzzle(Layout(), 1, 30).givens;
  std::stop_source source;
  source.request_stop();
  CHECK(next_hint(Layout(), givens, givens, source.get_token()).empty());
  CHECK_FALSE(explain(Layout(), givens, source.get_token()).is_complete);
}

TEST_CASE("plain candidates respect the placed digits and each rule by itself") {
  const Layout layout{Shape::with_boxes(2, 2), {cage({5, 6, 10}, 6)}};
  Board board(16);
  board[5] = 3;
  board[8] = 1;
  const std::vector<ValueSet> candidates = plain_candidates(layout, board);
  CHECK(candidates[5] == 0);
  CHECK(candidates[10] == just(2));
  CHECK(candidates[15] == 0b1111);
}

TEST_CASE("a clue's step is told in that rule's own terms") {
  const auto reasons = [](const std::string& heading, const std::vector<Candidate>& placed,
                          coach::Grounds grounds) {
    Puzzle puzzle = puzzle_from(heading);
    for (const Candidate given : placed) puzzle.givens[given.cell] = given.value;
    const Position position(puzzle.layout, puzzle.givens, puzzle.givens);
    Findings findings(position, Findings::kAll);
    coach::find_clue_logic(position, findings, grounds);
    std::vector<std::string> sentences;
    for (const Step& step : findings.kept()) sentences.push_back(step.reasoning);
    return sentences;
  };
  using enum coach::Grounds;
  CHECK(reasons("thermo: r1c1 r1c2 r1c3", {}, kDigits) ==
        std::vector<std::string>{"By the thermometer at r1c1, r1c1 is 1–7, r1c2 is 2–8, and r1c3 is 3–9."});
  CHECK(reasons("thermo: r1c1 r2c2", {{10, 4}}, kDigits) ==
        std::vector<std::string>{
            "On its thermometer, r1c1 comes before r2c2, which is 4, so it is at most 3."});
  CHECK(reasons("kropki: black r1c1 r1c2", {{1, 4}}, kDigits) ==
        std::vector<std::string>{
            "r1c1 and r1c2 share a black dot, so one is double the other. r1c2 is 4, so r1c1 "
            "can only be 2 or 8."});
}

TEST_CASE("a single says when it rests on a knight's move") {
  Puzzle puzzle = puzzle_from("variant: antiknight");
  for (int value = 1; value <= 7; ++value) puzzle.givens[value + 1] = value;
  puzzle.givens[1 * 9 + 3] = 9;  // a knight's move from r1c2
  const std::vector<Step> hint = next_hint(puzzle.layout, puzzle.givens, puzzle.givens);
  REQUIRE(hint.size() == 1);
  CHECK(hint[0].conclusion == "r1c1 is 9.");
  CHECK(hint[0].reasoning.ends_with("already sees that digit, counting a knight's move."));
}

}  // namespace lens::test
