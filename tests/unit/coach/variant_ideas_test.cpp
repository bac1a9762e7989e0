#include <doctest/doctest.h>

#include <set>

#include "coach/coach.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

using coach::Cells;
using coach::Position;

// All that one finder says of an otherwise empty grid.
std::vector<Step> found_in(const std::string& text, const std::vector<Candidate>& placed,
                           void (*find)(const Position&, coach::Findings&)) {
  Puzzle puzzle = puzzle_from(text);
  for (const Candidate given : placed) puzzle.givens[given.cell] = given.value;
  const Position position(puzzle.layout, puzzle.givens, puzzle.givens);
  coach::Findings findings(position, coach::Findings::kAll);
  find(position, findings);
  return {findings.kept().begin(), findings.kept().end()};
}

std::string reason_for(const std::vector<Step>& steps, Candidate gone) {
  const auto step = std::ranges::find_if(
      steps, [&](const Step& each) { return std::ranges::count(each.eliminations, gone) > 0; });
  return step == steps.end() ? "" : step->reasoning;
}

// By plain backtracking over `open`, in which cells that see each other differ.
bool can_fill(const Position& position, const std::vector<Constraint>& cited, std::span<const Cell> open,
              coach::Options values) {
  if (!narrow_by(cited, values, position.size())) return false;
  if (open.empty()) return true;
  for (ValueSet left = values[open[0]]; left != 0; left &= left - 1) {
    coach::Options next = values;
    next[open[0]] = just(lowest_value(left));
    bool is_possible = true;
    for (const Cell cell : open.subspan(1)) {
      if (position.peers(open[0]).has(cell)) is_possible &= (next[cell] &= ~next[open[0]]) != 0;
    }
    if (is_possible && can_fill(position, cited, open.subspan(1), next)) return true;
  }
  return false;
}

// From nothing but the cells that it says to look at, and the clues among them.
bool is_confirmed(const Position& position, const Step& step, Candidate gone) {
  const Cells area = Cells::of(step.area);
  std::vector<Constraint> cited;
  std::ranges::copy_if(position.constraints(), std::back_inserter(cited),
                       [&](const Constraint& each) { return Cells::of(each.cells).within(area); });
  std::vector<Cell> open = ((area & position.open()) - Cells::of(gone.cell)).list();
  coach::Options values = position.options();
  std::ranges::stable_sort(open, {}, [&](Cell cell) { return std::popcount(values[cell]); });
  open.insert(open.begin(), gone.cell);
  values[gone.cell] = just(gone.value);
  return !can_fill(position, cited, open, values);
}

}  // namespace

TEST_CASE(
    "a step about clues follows from those that it cites, and from the steps that were told before it") {
  std::set<std::string> checked;
  for (const auto kind :
       {kinds::thermo, kinds::arrow, kinds::kropki, kinds::renban, kinds::whispers, kinds::quadruple}) {
    const GeneratedPuzzle puzzle = generate_variant(Layout(), std::vector{&kind()}, 1, 0);
    Position position(puzzle.layout, puzzle.givens, puzzle.givens);
    for (const Step& step : explain(puzzle.layout, puzzle.givens).steps) {
      INFO(step.reasoning);
      if (step.technique == kind().info.title || step.technique.find("Clue") != std::string::npos) {
        checked.insert(step.technique);
        for (const Candidate gone : step.eliminations) CHECK(is_confirmed(position, step, gone));
      }
      CHECK(step.is_trial == step.technique.ends_with("Forcing Chain"));
      position.apply(step);
    }
  }
  for (const char* technique :
       {"Thermometer", "Clue Combination", "Clue Pointing", "Two Clues", "Clue and House"})
    CHECK(checked.contains(technique));
}

TEST_CASE("arrows are taken from a house's total") {
  const auto steps =
      found_in("arrow: r4c1 r3c1 r2c1\narrow: r1c4 r1c3 r1c2\narrow: r2c4 r2c3 r2c2", {}, coach::find_sums);
  CHECK(reason_for(steps, {19, 1})
            .starts_with("The digits of box 1 add up to 45. With the arrow at r4c1, the arrow at r1c4 and "
                         "the arrow at r2c4, that leaves "
                         "r1c1+r1c4+r2c4+r3c2+r3c3+r4c1 = 45"));
}

TEST_CASE("the low digits of a house are counted") {
  const auto steps =
      found_in("xv: X r1c1 r1c2\nxv: X r1c3 r1c4\nxv: V r1c5 r1c6", {}, coach::find_class_counts);
  CHECK(reason_for(steps, {8, 4}) ==
        "In row 1, count the digits 1, 2, 3 and 4: the X sign at r1c1 needs 1, the X sign at r1c3 needs 1 "
        "and the V sign at r1c5 needs 2. "
        "That uses them up, so r1c7, r1c8 and r1c9 are 5–9.");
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
