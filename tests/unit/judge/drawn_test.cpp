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

// Two green lines along the long diagonals, between the middles of the corner cells.
Evidence crossed_lines_over(const Board& givens) {
  Evidence evidence = evidence_of({{}, givens});
  for (const float top_x : {0.5F, 8.5F}) {
    const Marks line{mark::Stroke{{{top_x, 0.5F}, {9 - top_x, 8.5F}}, {100, 205, 100}, 0.15F}};
    evidence.marks.push_back({line, {{line}}});
  }
  return evidence;
}

}  // namespace

TEST_CASE("lines in an X give only a guess, which a heading misread as numbers does not spoil") {
  Layout diagonal;
  diagonal.add(kinds::diagonal().when_named());
  const GeneratedPuzzle puzzle = generate_puzzle(diagonal, 1, 26);
  Evidence evidence = crossed_lines_over(puzzle.givens);
  const Marks heading{mark::Label{{0.5F, -0.5F}, "1", 0.5F, kBlack}};
  evidence.marks.push_back({heading, {{heading}}});
  const Verdict verdict = judge_drawn(evidence);
  CHECK(verdict.status == Status::kUncertain);
  CHECK(verdict.guess.value_or(Guess()).solution == puzzle.solution);
}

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
