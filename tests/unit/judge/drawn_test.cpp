#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"

namespace lens::test {
namespace {

struct SeenThermometers {
  GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::thermo()}, 1, 0);
  Evidence evidence = evidence_of({{}, puzzle.givens});

  SeenThermometers() {
    for (const Rule& rule : puzzle.layout.rules) {
      const Marks marks = rule.kind->draw(rule, Shape());
      evidence.marks.push_back({marks, {{marks}}});
    }
  }

  // The first one seems to run the other way, and its true way costs that much.
  void misread_first(float cost) {
    Rule reversed = puzzle.layout.rules[0];
    std::ranges::reverse(reversed.cells);
    const Marks marks = reversed.kind->draw(reversed, Shape());
    evidence.marks[0] = {marks, {{marks}, {evidence.marks[0].at_first_sight, cost}}};
  }
};

}  // namespace

TEST_CASE_FIXTURE(SeenThermometers, "the dearer a repair of the marks, the less it is trusted") {
  CHECK(judge_drawn(evidence).solution == puzzle.solution);
  misread_first(2);
  CHECK(judge_drawn(evidence).solution == puzzle.solution);
  evidence.marks[0].options[1].cost = 4;
  const Verdict guessed = judge_drawn(evidence);
  CHECK(guessed.status == Status::kUncertain);
  CHECK(guessed.guess.value_or(Guess()).solution == puzzle.solution);
  evidence.marks[0].options[1].cost = 6;
  const Verdict refused = judge_drawn(evidence);
  CHECK(refused.status == Status::kUncertain);
  CHECK_FALSE(refused.guess.has_value());
}

TEST_CASE_FIXTURE(SeenThermometers,
                  "nearby text that speaks of other lines leaves the thermometers as they are") {
  evidence.nearby_text = "Play online.\nDigits along a palindrome line read the same forwards or backwards.";
  CHECK(judge_drawn(evidence).solution == puzzle.solution);
}

}  // namespace lens::test
