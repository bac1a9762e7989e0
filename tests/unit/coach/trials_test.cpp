#include <doctest/doctest.h>

#include "coach/coach.hpp"
#include "coach/grounds.hpp"
#include "coach/techniques/case_search.hpp"
#include "coach/techniques/techniques.hpp"
#include "coach/techniques/trial_text.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"
#include "support/step_checker.hpp"

namespace lens::test {
namespace {

using coach::Position;

void leave_only(Position& position, Cell cell, const std::vector<int>& values) {
  for (int value = 1; value <= position.size(); ++value) {
    if (std::ranges::count(values, value) == 0) position.eliminate({cell, value});
  }
}

// The words of the step of that finder which takes `gone`, with their grounds.
std::string grounded(const Position& position, void (*find)(const Position&, coach::Findings&),
                     Candidate gone) {
  coach::Findings findings(position, coach::Findings::kAll);
  find(position, findings);
  for (Step& step : findings.kept()) {
    if (std::ranges::count(step.eliminations, gone) == 0) continue;
    coach::add_grounds(position, step);
    return step.reasoning;
  }
  return {};
}

}  // namespace

TEST_CASE("a supposition within a supposition is told, drawn and taken back") {
  const Puzzle puzzle = puzzle_from(std::string(81, '.'));
  Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  leave_only(position, 0, {1, 2, 3});
  leave_only(position, 1, {1, 2});
  leave_only(position, 2, {1, 2});
  coach::CaseSearch search(position, 10'000);
  CHECK_FALSE(search.refute({0, 3}, 0));
  const coach::Trial::Proof proof = search.refute({27, 3}, 2).value();
  coach::Deduction step(position, "", 0);
  coach::tell_trial(position, proof, step);
  CHECK(
      step.reasoning ==
      "Suppose r4c1 is 3. If also r1c1 is 1, then r1c2 is 2; and no digit is left for r1c3. So while r4c1 is "
      "3, r1c1 cannot be 1. Then r1c1 is 2; r1c2 is 1; and no digit is left for r1c3. So r4c1 cannot be 3.");
  std::vector<std::string> texts;
  texts.reserve(step.moves.size());
  for (const Move& move : step.moves) texts.push_back(move.text);
  CHECK(texts == std::vector<std::string>{
                     "Suppose that r4c1 is 3.", "Suppose also that r1c1 is 1.",
                     "Then only 2 is left for r1c2.", "Now no digit is left for r1c3. That ends case 1 of 2.",
                     "So while r4c1 is 3, r1c1 cannot be 1. What followed from that is taken back.",
                     "Then only 2 is left for r1c1.", "Then only 1 is left for r1c2.",
                     "Now no digit is left for r1c3. That ends case 2 of 2. So r4c1 cannot be 3."});
  REQUIRE(step.moves.size() == 8);
  CHECK(step.moves[2].supposed == std::vector<Candidate>{{27, 3}, {0, 1}, {1, 2}});
  CHECK(step.moves[2].shares.at(1).label == "if 1");
  CHECK(step.moves[4].supposed == std::vector<Candidate>{{27, 3}});
  CHECK(step.moves[4].shares.size() == 1);
}

TEST_CASE("a chain ends where it forces what an earlier step has ruled out") {
  const Puzzle puzzle = puzzle_from(std::string(81, '.'));
  Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  leave_only(position, 1, {1, 2});
  leave_only(position, 4, {1, 2, 3});
  leave_only(position, 7, {3, 4});
  leave_only(position, 8, {3, 4});
  coach::Findings findings(position, coach::Findings::kAll);
  coach::find_forcing_chains(position, findings);
  const auto chain = std::ranges::find(findings.kept(), std::vector<Candidate>{{0, 1}}, &Step::eliminations);
  REQUIRE(chain != findings.kept().end());
  CHECK(chain->reasoning.find("r1c5 is 3") != std::string::npos);
  position.eliminate({4, 3});
  coach::cut_chain_short(position, *chain);
  CHECK(chain->reasoning ==
        "If r1c1 is 1, then r1c2 is 2; and no digit is left for r1c5. So r1c1 cannot be 1.");
}

TEST_CASE("sets of digits name their cells where arrows share a circle") {
  const Puzzle puzzle = puzzle_from("arrow: r1c1 r1c2 r1c3 r1c4\narrow: r1c1 r2c1 r3c1");
  Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  position.place({0, 7});
  CHECK(grounded(position, coach::find_clue_fillings, {8, 1})
            .ends_with("In some order, r1c2, r1c3 and r1c4 hold 1-2-4."));
}

TEST_CASE("a nested chain leaves a single, and its cases hold only with the clues that it cites") {
  int nested = 0;
  for (const auto kind : {kinds::killer, kinds::thermo, kinds::arrow, kinds::kropki, kinds::whispers}) {
    const GeneratedPuzzle puzzle = generate_variant(Layout(), std::vector{&kind()}, 2, 0);
    Position position(puzzle.layout, puzzle.givens, puzzle.givens);
    const StepChecker checker(puzzle.layout, puzzle.givens, puzzle.givens);
    coach::Findings findings(position, coach::Findings::kEquals);
    coach::find_nested_forcing_chains(position, findings);
    std::vector<Candidate> gone;
    for (Step& step : findings.kept()) {
      INFO(step.reasoning);
      CHECK(checker.fault_in(step) == "");
      gone.push_back(step.eliminations.at(0));
      if (step.moves.empty() || step.moves[0].shares.empty()) continue;
      ++nested;
      step.cited.clues.clear();
      CHECK(checker.fault_in(step).starts_with("no clash in"));
    }
    CHECK(position.leaves_single(gone));
  }
  CHECK(nested > 0);
}

TEST_CASE("what holds however a clue is filled is backed by its fillings, its digits or an example") {
  const Puzzle dots = puzzle_from("kropki: black r1c1 r1c2\nkropki: black r1c2 r1c3");
  Position position(dots.layout, dots.givens, dots.givens);
  position.place({8, 1});
  CHECK(grounded(position, coach::find_clue_fillings, {1, 2})
            .ends_with("The only ways for r1c1, r1c2 and r1c3 are 2-4-8 and 8-4-2."));

  const Puzzle renban = puzzle_from("renban: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7");
  CHECK(grounded(Position(renban.layout, renban.givens, renban.givens), coach::find_clue_fillings, {8, 5})
            .ends_with("In some order, the empty cells hold 1-2-3-4-5-6-7, 2-3-4-5-6-7-8 or 3-4-5-6-7-8-9."));

  const Puzzle thermos = puzzle_from("thermo: r1c1 r1c2 r1c3\nthermo: r2c1 r1c2");
  CHECK(grounded(Position(thermos.layout, thermos.givens, thermos.givens), coach::find_two_clues, {1, 2})
            .ends_with(
                "For instance: if r1c3 is 3, then r1c1 is 1; r1c2 is 2; and no digit is left for r2c1."));
}

TEST_CASE("an example counts the digits of cells that see each other") {
  const Puzzle puzzle =
      puzzle_from("thermo: r1c1 r2c2\nthermo: r1c2 r2c2\nthermo: r1c3 r2c2\nthermo: r2c1 r2c2");
  const Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  Step step{.eliminations = {{10, 4}}};
  step.cited.cells = {0, 1, 2, 9, 10};
  for (int index = 0; index < std::ssize(position.constraints()); ++index)
    step.cited.clues.push_back({index});
  CHECK(coach::add_example(position, step) ==
        "To see it: if r2c2 is 4, then r1c1, r1c2, r1c3 and r2c1 have only 1, 2 and 3 between them.");
}

}  // namespace lens::test
