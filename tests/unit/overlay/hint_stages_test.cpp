#include "overlay/hint_stages.hpp"

#include <doctest/doctest.h>

#include "coach/coach.hpp"
#include "coach/grounds.hpp"
#include "coach/techniques/techniques.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// From the first pattern on.
std::vector<Guidance> patterns_of(const std::vector<Step>& steps) {
  const Hint hint{.steps = steps};
  std::vector<Guidance> stages;
  do {
    Guidance& stage = stages.emplace_back();
    tell_hint({}, &hint, 1 + static_cast<int>(stages.size()), stage);
  } while (!stages.back().next_stage.empty());
  return stages;
}

}  // namespace

TEST_CASE("a trial is called one, and is walked through a digit at a time") {
  const Puzzle puzzle = puzzle_from("killer: 4 r1c1 r1c2\nkiller: 4 r1c3 r2c4\nkiller: 5 r2c5 r2c6");
  const coach::Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  coach::Findings findings(position, coach::Findings::kAll);
  coach::find_forcing_chains(position, findings);
  const auto trial = std::ranges::find(findings.kept(), std::vector<Candidate>{{2, 1}}, &Step::eliminations);
  REQUIRE(trial != findings.kept().end());
  std::vector<std::string> texts;
  const std::vector<Guidance> stages = patterns_of({*trial});
  for (const Guidance& stage : stages) {
    CHECK(stage.headline == "Forcing Chain, a trial");
    CHECK(stage.candidates.at({2, 1}) == CandidateRole::kSupposed);
    texts.push_back(stage.detail);
  }
  CHECK(texts == std::vector<std::string>{"Suppose that r1c3 is 1.",
                                          "Now the cage at r1c1 is broken. So r1c3 cannot be 1."});
  CHECK(stages.back().area == std::vector{0, 1});
}

TEST_CASE("the last cell of a cage does not show its digit by the others being struck out") {
  Puzzle puzzle = puzzle_from("killer: 12 r1c1 r1c2");
  puzzle.givens[0] = 9;
  const std::vector<Guidance> stages = patterns_of(next_hint(puzzle.layout, puzzle.givens, puzzle.givens));
  REQUIRE(stages.size() == 2);
  CHECK(stages[0].candidates.empty());
  CHECK(stages[1].headline == "r1c2 is 3.");
}

TEST_CASE("a step that lists no cases is followed by one of them, and a sum is drawn on its cells") {
  Puzzle puzzle = puzzle_from("killer: 12 r1c1 r1c2 r1c3");
  puzzle.givens[0] = 9;
  const coach::Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  coach::Findings findings(position, coach::Findings::kEasiest);
  coach::find_cage_combinations(position, findings);
  const Guidance shown = patterns_of({findings.kept().at(0)}).at(0);
  CHECK(shown.shares.at(0).label == "sum 3");
  CHECK(shown.shares[0].cells == std::vector{1, 2});

  puzzle = puzzle_from("kropki: white r1c1 r1c2\nkropki: white r1c2 r1c3");
  const coach::Position open(puzzle.layout, puzzle.givens, puzzle.givens);
  coach::Findings fillings(open, coach::Findings::kEasiest);
  coach::find_clue_fillings(open, fillings);
  Step& step = fillings.kept().at(0);
  coach::add_grounds(open, step);
  const std::vector<Guidance> stages = patterns_of({step});
  REQUIRE(stages.size() == 2);
  CHECK(stages[0].detail == "However the chain of 2 dots at r1c1 is filled, r1c2 is 2–8.");
  CHECK(stages[1].detail == "For instance: if r1c2 is 1, then r1c1 is 2; and no digit is left for r1c3.");
  CHECK(step.reasoning == stages[0].detail + ' ' + stages[1].detail);
}

TEST_CASE("a long step can be skipped to its last move, and is told in the setter's words") {
  const Hint hint{.steps = {{.moves = std::vector<Move>(6, {.text = "By a renban line."})}}};
  PageReading reading;
  reading.verdict.clue_words = {{"renban line", "orange line"}};
  const auto shown_at = [&](int stage) {
    Guidance shown;
    tell_hint(reading, &hint, stage, shown);
    return shown;
  };
  CHECK(shown_at(1).stages_to_skip == 0);
  CHECK(shown_at(2).stages_to_skip == 5);
  CHECK(shown_at(4).stages_to_skip == 0);
  CHECK(shown_at(2).detail == "By an orange line.");
}

}  // namespace lens::test
