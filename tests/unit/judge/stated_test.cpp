#include <doctest/doctest.h>

#include <algorithm>

#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"

namespace lens::test {
namespace {

GeneratedPuzzle needing(const RuleKind& kind) {
  const std::array mix = {&kind};
  GeneratedPuzzle puzzle = generate_variant(Layout(), mix, 1, 20);
  REQUIRE(Solver(Layout()).solve(puzzle.givens).count == SolutionCount::kSeveral);
  return puzzle;
}

StatedPuzzle only_drawn(const Puzzle& puzzle, const std::string& text = "") {
  return {.puzzle = {{puzzle.layout.shape}, puzzle.givens},
          .heading = {.rules_text = text},
          .drawing = draw_rules(puzzle.layout),
          .names_rules = false};
}

void check_only_guessed(const Verdict& verdict, const GeneratedPuzzle& puzzle, Status status,
                        const std::string& quote) {
  INFO(verdict.rules_advice);
  CHECK(verdict.status == status);
  CHECK(verdict.solution.empty());
  CHECK(verdict.rules_advice.find(quote) != std::string::npos);
  REQUIRE(verdict.guess);
  CHECK(verdict.guess->solution == puzzle.solution);
  CHECK(variant_name(verdict.guess->layout) == variant_name(puzzle.layout));
}

}  // namespace

TEST_CASE("a rule that is not drawn is a guess until words, the title or the user confirm it") {
  const GeneratedPuzzle puzzle = needing(kinds::antiknight());
  StatedPuzzle stated = only_drawn(puzzle);
  check_only_guessed(judge_stated(stated), puzzle, Status::kUncertain, "anti-knight");
  CHECK(judge_stated(stated, {.kinds = {{&kinds::antiknight()}}}).solution == puzzle.solution);
  CHECK(judge_stated(stated, {.text = "Equal digits are never a knight's move apart."}).solution ==
        puzzle.solution);
  CHECK(judge_stated(stated, {.kinds = std::vector<const RuleKind*>()}).status == Status::kMultipleSolutions);
  CHECK(judge_stated(only_drawn(puzzle, "Normal sudoku rules apply.")).status == Status::kMultipleSolutions);
  stated.heading.title = "Anti-Knight Sudoku";
  CHECK(judge_stated(stated).solution == puzzle.solution);
}

TEST_CASE("a clue that has no usual look is a guess until it is named") {
  const GeneratedPuzzle puzzle = needing(kinds::sandwich());
  check_only_guessed(judge_stated(only_drawn(puzzle)), puzzle, Status::kUncertain, "Sandwich");
  CHECK(judge_stated(only_drawn(puzzle), {.kinds = {{&kinds::sandwich()}}}).solution == puzzle.solution);
}

TEST_CASE("whatever may change a rule keeps a puzzle from being solved, and is quoted") {
  const GeneratedPuzzle puzzle = needing(kinds::thermo());
  CHECK(judge_stated(only_drawn(puzzle)).solution == puzzle.solution);
  for (StatedPuzzle stated : {only_drawn(puzzle), StatedPuzzle{puzzle}}) {
    stated.heading.rules_text = "Thermo rules apply. Happy birthday, Ann!";
    CHECK(judge_stated(stated).solution == puzzle.solution);
    for (const char* twist : {"One thermometer is a liar", "Digits decrease along thermometers"}) {
      stated.heading.rules_text = std::string("Normal sudoku rules apply. ") + twist + '.';
      const Verdict verdict = judge_stated(stated);
      check_only_guessed(verdict, puzzle, Status::kUnsupported, twist);
      CHECK(judge_stated(stated, {.kinds = {{&kinds::thermo()}}}).solution == puzzle.solution);
    }
    stated.heading = {};
    stated.unknown_keys = {"doublers"};
    check_only_guessed(judge_stated(stated), puzzle, Status::kUnsupported, "\"doublers\"");
    stated.unknown_keys.clear();
    stated.drawing.emplace_back(
        mark::Label{centre_of(Shape(), {puzzle.layout.rules[0].cells[1]}), "x2", 0.5F, kBlack});
    check_only_guessed(judge_stated(stated), puzzle, Status::kUnsupported, "\"x2\"");
  }
}

TEST_CASE("words that give named clues another meaning are not passed over") {
  const GeneratedPuzzle puzzle = needing(kinds::thermo());
  const Verdict verdict =
      judge_stated({puzzle, {.rules_text = "Digits rise or stay the same along thermometers."}});
  CHECK(verdict.status == Status::kUnsupported);
  Puzzle even = generate_puzzle(Layout(), 1, 81);
  even.layout.add({{&kinds::oddeven(),
                    1,
                    {},
                    {static_cast<Cell>(std::ranges::find(even.givens, 2) - even.givens.begin())}}});
  CHECK(judge_stated({even, {.rules_text = "Odd Sudoku"}}).status == Status::kUnsupported);
}

TEST_CASE("a title that gives the clues another meaning counts, unless a text explains them") {
  const GeneratedPuzzle puzzle = needing(kinds::thermo());
  for (const char* title : {"Slow Thermo", "Reverse Thermo"}) {
    INFO(title);
    check_only_guessed(judge_stated({puzzle, {title, "", "Normal sudoku rules apply."}}), puzzle,
                       Status::kUnsupported, title);
    CHECK(judge_stated({puzzle, {title, "", "Digits rise along thermometers."}}).solution == puzzle.solution);
  }
  for (const char* title : {"Thermo Sudoku", "A Product of Its Time", "Heat Wave"})
    CHECK(judge_stated({puzzle, {title}}).solution == puzzle.solution);
}

TEST_CASE("small words and signs that change a rule are not passed over") {
  const auto status_of = [](const RuleKind& kind, const char* text) {
    return judge_stated({needing(kind), {.rules_text = text}}).status;
  };
  CHECK(status_of(kinds::thermo(), "There are no boxes.") == Status::kUnsupported);
  CHECK(status_of(kinds::killer(), "Digits in a cage sum to ~ the total.") == Status::kUnsupported);
  CHECK(status_of(kinds::renban(), "Purple lines contain a pair of consecutive digits.") ==
        Status::kUnsupported);
}

TEST_CASE("an invented rule is unsupported, and the clues that are known stay on the board") {
  GeneratedPuzzle puzzle = needing(kinds::killer());
  puzzle.givens.assign(81, 0);
  const Verdict verdict =
      judge_stated(only_drawn(puzzle, "Cages show their sums. A snake of odd digits joins two corners."));
  CHECK(verdict.status == Status::kUnsupported);
  CHECK(!verdict.guess);
  CHECK(verdict.puzzle == puzzle);
  CHECK(verdict.rules_advice.find("A snake of odd digits") != std::string::npos);
}

TEST_CASE("the setter's solution settles a link whatever its rules, unless it breaks them") {
  const GeneratedPuzzle puzzle = needing(kinds::thermo());
  StatedPuzzle stated = only_drawn({Layout(), puzzle.givens}, "A snake of odd digits joins two corners.");
  stated.setters_solution = puzzle.solution;
  CHECK(judge_stated(stated).solution == puzzle.solution);
  CHECK(judge_stated(stated).is_setters_word);

  stated = {puzzle};
  stated.setters_solution = puzzle.solution;
  CHECK(judge_stated(stated).is_worked_out());

  const auto first_gap = std::ranges::find(puzzle.givens, 0) - puzzle.givens.begin();
  stated.setters_solution[first_gap] = puzzle.solution[first_gap] % 9 + 1;
  CHECK(judge_stated(stated).status == Status::kUncertain);
  CHECK(judge_stated(stated).solution.empty());
}

TEST_CASE("a broken puzzle is told what is impossible") {
  Puzzle puzzle{Layout(), Board(81)};
  puzzle.layout.add({Rule{.kind = &kinds::killer(), .numbers = {18}, .cells = {0, 1}}});
  CHECK(judge_stated({puzzle}).status == Status::kNoSolution);
  CHECK(judge_stated({puzzle}).impossibility.ends_with(
      "cannot add up to 18, as 2 different digits make at most 17"));
  puzzle.givens[40] = puzzle.givens[44] = 4;
  CHECK(judge_stated({puzzle}).impossibility == "r5c5 and r5c9 are both 4");
  CHECK(judge_stated({puzzle, {.rules_text = "One row holds a pair of twins."}}).status ==
        Status::kUnsupported);
}

TEST_CASE("a solved link has its setter's words for its clues") {
  const GeneratedPuzzle puzzle = needing(kinds::renban());
  const Verdict verdict =
      judge_stated(only_drawn(puzzle, "Each purple line holds a set of consecutive digits, in any order."));
  REQUIRE(verdict.status == Status::kSolved);
  CHECK(in_setters_words("By the renban line", verdict.clue_words) == "By the purple line");
}

}  // namespace lens::test
