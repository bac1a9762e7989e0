#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "coach/coach.hpp"
#include "coach/tally/tally.hpp"
#include "coach/techniques/techniques.hpp"
#include "coach/way_text.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"
#include "support/step_checker.hpp"

namespace lens::test {
namespace {

using coach::Position;

// All that one finder says of an otherwise empty grid, in so many rounds.
std::vector<Step> found_in(const std::string& text, const std::vector<Candidate>& placed,
                           void (*find)(const Position&, coach::Findings&), int rounds = 1) {
  Puzzle puzzle = puzzle_from(text);
  for (const Candidate given : placed) puzzle.givens[given.cell] = given.value;
  Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  std::vector<Step> steps;
  for (int round = 0; round < rounds; ++round) {
    coach::Findings findings(position, coach::Findings::kAll);
    find(position, findings);
    for (const Step& step : findings.kept()) position.apply(steps.emplace_back(step));
  }
  return steps;
}

std::string reason_for(const std::vector<Step>& steps, Candidate gone) {
  const auto step = std::ranges::find_if(
      steps, [&](const Step& each) { return std::ranges::count(each.eliminations, gone) > 0; });
  return step == steps.end() ? "" : step->reasoning;
}

}  // namespace

TEST_CASE("the checker refuses a step that leaves out a reason") {
  std::set<std::string> missed;  // sorts of reason
  for (const auto kind :
       {kinds::thermo, kinds::arrow, kinds::kropki, kinds::renban, kinds::whispers, kinds::quadruple}) {
    const GeneratedPuzzle puzzle = generate_variant(Layout(), std::vector{&kind()}, 1, 0);
    StepChecker checker(puzzle.layout, puzzle.givens, puzzle.givens);
    StepChecker forgetful = checker;
    for (const Step& step : explain(puzzle.layout, puzzle.givens).steps) {
      INFO(step.reasoning);
      REQUIRE(checker.fault_in(step) == "");
      const auto try_without = [&](const char* sort, const std::function<void(Step&)>& leave_out) {
        Step thinner = step;
        leave_out(thinner);
        if (!checker.fault_in(thinner).empty()) missed.insert(sort);
      };
      if (step.rating < 5) {
        try_without("clue", [](Step& each) { each.cited.clues.clear(); });
        try_without("house", [](Step& each) { each.cited.houses.clear(); });
        try_without("showing", [](Step& each) { each.area = each.cells = {}, each.reasoning.clear(); });
        if (!forgetful.fault_in(step).empty()) missed.insert("earlier step");
      }
      if (!step.cited.parts.empty()) try_without("part", [](Step& each) { each.cited.parts.pop_back(); });
      checker.apply(step);
      forgetful.apply({.placement = step.placement});
    }
  }
  CHECK(missed == std::set<std::string>{"clue", "house", "showing", "earlier step", "part"});
}

TEST_CASE("arrows are taken from a house's total") {
  const auto steps =
      found_in("arrow: r4c1 r3c1 r2c1\narrow: r1c4 r1c3 r1c2\narrow: r2c4 r2c3 r2c2", {}, coach::find_sums);
  CHECK(reason_for(steps, {19, 1})
            .starts_with("The digits of box 1 add up to 45. With the arrows at r4c1, r1c4 and r2c4, that "
                         "leaves r1c1+r1c4+r2c4+r3c2+r3c3+r4c1 = 45"));
}

TEST_CASE("the low digits of a house are counted") {
  const auto steps =
      found_in("xv: X r1c1 r1c2\nxv: X r1c3 r1c4\nxv: V r1c5 r1c6", {}, coach::find_tallies, 12);
  CHECK(reason_for(steps, {8, 4}) ==
        "Count the digits 1, 2, 3 and 4: the empty cells of row 1 hold 4. By the X signs at r1c1 and r1c3: "
        "r1c1 and r1c2 hold at least 1; r1c3 and r1c4 hold at least 1. r1c5 and r1c6 can hold no others. "
        "That leaves nothing to spare, so r1c7, r1c8 and r1c9 are 5–9.");
}

TEST_CASE("two houses are weighed against each other, by the least that the clues between them allow") {
  std::string thermometers;
  for (int column = 1; column < 9; ++column)
    thermometers += fmt::format("thermo: r3c{} r4c{}\n", column, column + 1);
  // Each tip is at least one more than its bulb, which only a 9 in r3c9 and a 1 in r4c1 make up for.
  const auto steps = found_in(thermometers, {}, coach::find_tallies);
  const auto step = std::ranges::find_if(steps, [](const Step& each) {
    return std::ranges::count(each.eliminations, Candidate{26, 8}) > 0;
  });
  REQUIRE(step != steps.end());
  CHECK(step->technique == "Least and Most");
  CHECK(step->reasoning.find("r4c2−r3c1 ≥ 1; r4c3−r3c2 ≥ 1;") != std::string::npos);
  CHECK(step->reasoning.find("= 0 to spare") != std::string::npos);
  CHECK(step->reasoning.ends_with("r3c9 is 9."));
  CHECK(step->moves.size() >= 10);
}

TEST_CASE("a count says only what its numbers have shown") {
  const Puzzle puzzle = puzzle_from("kropki: black r1c1 r1c2\nkropki: black r1c1 r2c1");
  const Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  const coach::Tally tally{{{just(1) | just(2)}}, {{{{0, 1}, {1, -1}}, position.clues().data()}}};
  coach::Options after = position.options();
  after[0] &= ~just(1);
  const auto text_with = [&](int least) {
    return tally_text(position, tally, {{least}, 1, {{0, {2}}}}, position.options(), after,
                      coach::Cells::of(0))
        .reasoning;
  };
  CHECK(text_with(0) ==
        "Count the digits 1 and 2. By the black dot at r1c1: r1c1 has one if r1c2 has. That leaves only 1 to "
        "spare, but 1 in r1c1 would use up 2. So r1c1 cannot be 1.");
  CHECK(text_with(-1).find(": r1c2 has at most one more than r1c1.") != std::string::npos);
  CHECK(coach::rule_names(position, {0, 1}) == "the black dots at r1c1");
}

TEST_CASE("what clues of one kind say by themselves is one step of a hint") {
  Puzzle puzzle = puzzle_from("thermo: r2c2 r1c1\nthermo: r2c3 r1c2");
  for (int column = 3; column < 9; ++column) puzzle.givens[column] = column + 1;
  const std::vector<Step> hint = next_hint(puzzle.layout, puzzle.givens, puzzle.givens);
  REQUIRE(hint.size() == 2);
  CHECK(hint[0].reasoning ==
        "Digits rise along a thermometer, starting from its bulb. By the thermometers at r2c2 and r2c3: r1c1 "
        "and r1c2 are 2 or 3.");
  CHECK(hint[1].conclusion == "r1c3 is 1.");
}

TEST_CASE("a step joins an earlier one about its clue, unless it builds on one between them") {
  const Puzzle puzzle = puzzle_from("thermo: r1c1 r1c2 r1c3");
  const Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  std::vector<coach::Deduction> way;
  for (const Cell cell : {0, 1, 2}) {
    coach::Deduction& step = way.emplace_back(position, "", 0.0F);
    step.strike(coach::Cells::of(cell), just(5));
    step.opening = cell == 1 ? "" : "By it,";
  }
  std::vector<Step> steps = coach::told(position, position.options(), way);
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].reasoning == "By it, r1c1 and r1c3 cannot be 5.");
  way[2].premises[5].add(1);
  CHECK(coach::told(position, position.options(), way).size() == 3);
}

TEST_CASE("a digit's places all clash with a candidate") {
  const auto steps = found_in("variant: nonconsecutive", {{3, 9}, {4, 7}, {5, 1}, {6, 8}, {7, 2}, {8, 6}},
                              coach::find_clashes);
  CHECK(reason_for(steps, {1, 3}) ==
        "In row 1, the 4 fits only in r1c1, r1c2 or r1c3. By the non-consecutive rule, each of those means "
        "that r1c2 cannot be 3.");
}

TEST_CASE("cells that see each other by a knight's move are a naked pair") {
  // r3c3 and r4c5 can only be 1 or 2, and r3c5 sees both.
  const auto steps = found_in("variant: antiknight",
                              {{0, 3},
                               {1, 4},
                               {2, 5},
                               {9, 6},
                               {10, 7},
                               {18, 8},
                               {19, 9},
                               {30, 3},
                               {39, 4},
                               {40, 5},
                               {41, 6},
                               {48, 7},
                               {49, 8},
                               {50, 9}},
                              [](const Position& position, coach::Findings& findings) {
                                coach::find_naked_subsets(position, findings, 2);
                              });
  const auto pair = std::ranges::find(steps, std::vector{20, 31}, &Step::cells);
  REQUIRE(pair != steps.end());
  CHECK(pair->reasoning.starts_with("r3c3 and r4c5 see each other, and can only be 1 and 2."));
  CHECK(std::ranges::count(pair->eliminations, Candidate{22, 1}) == 1);
}

TEST_CASE("a chain of dots is filled as one") {
  const auto steps =
      found_in("kropki: black r1c1 r1c2\nkropki: black r1c2 r1c3", {}, coach::find_clue_fillings);
  CHECK(reason_for(steps, {5, 2})
            .starts_with(
                "However the chain of 2 dots at r1c1 is filled, 2 and 4 are among r1c1, r1c2 and r1c3."));
}

TEST_CASE("Phistomefel's ring holds the digits of the corners") {
  // No 1 can be in the four corner squares, so none is in the ring.
  const std::vector<Candidate> corners = {{0, 2},  {1, 3},  {9, 4},  {10, 5}, {7, 6},  {8, 7},
                                          {16, 8}, {17, 9}, {63, 6}, {64, 7}, {72, 8}, {73, 9},
                                          {70, 2}, {71, 3}, {79, 4}, {80, 5}};
  CHECK(reason_for(found_in("variant: antiking", corners, coach::find_leftovers), {22, 1})
            .starts_with("The same digits are in columns 1, 2, 8 and 9 as in"));
}

TEST_CASE("a coloured digit is followed along a palindrome") {
  const auto steps = found_in("palindrome: r1c1 r2c2 r3c3 r4c4 r5c5", {{44, 7}}, coach::find_equal_cells);
  CHECK(reason_for(steps, {0, 7}) == "These equal cells share their candidates, so r1c1 cannot be 7.");
}

}  // namespace lens::test
