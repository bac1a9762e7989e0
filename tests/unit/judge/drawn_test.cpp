#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "judge/mark_readings.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "support/evidence_file.hpp"
#include "support/scratch_folder.hpp"
#include "support/seen_puzzle.hpp"

namespace lens::test {
namespace {

struct SeenThermometers {
  GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::thermo()}, 1, 0);
  Evidence evidence = clearly_seen(puzzle);
  PictureEvidence& picture = *evidence.picture;

  // The first one seems to run the other way, and its true way costs that much.
  void misread_first(float cost) {
    Rule reversed = puzzle.layout.rules[0];
    std::ranges::reverse(reversed.cells);
    const Marks marks = reversed.kind->draw(reversed, Shape());
    evidence.marks[0].options = {{marks}, {evidence.marks[0].options[0].marks, cost}};
  }
};

// Two green lines along the long diagonals, between the middles of the corner cells.
Evidence crossed_lines_over(const Board& givens) {
  Evidence evidence = clearly_seen({{}, givens});
  for (const float top_x : {0.5F, 8.5F}) {
    const Marks line{mark::Stroke{{{top_x, 0.5F}, {9 - top_x, 8.5F}}, {100, 205, 100}, 0.15F}};
    evidence.marks.push_back({.options = {{line}}});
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
  evidence.marks.push_back({.options = {{heading}}});
  const Verdict verdict = judge(evidence);
  CHECK(verdict.status == Status::kUncertain);
  CHECK(verdict.guess.value_or(Guess()).solution == puzzle.solution);
  CHECK(verdict.guess.value_or(Guess()).layout == diagonal);
}

TEST_CASE_FIXTURE(SeenThermometers, "the dearer a repair of the marks, the less it is trusted") {
  CHECK(judge(evidence).solution == puzzle.solution);
  misread_first(2);
  CHECK(judge(evidence).solution == puzzle.solution);
  evidence.marks[0].options[1].cost = 5;
  const Verdict guessed = judge(evidence);
  CHECK(guessed.status == Status::kUncertain);
  CHECK(guessed.guess.value_or(Guess()).solution == puzzle.solution);
  evidence.marks[0].options[1].cost = 6.5F;
  const Verdict refused = judge(evidence);
  CHECK(refused.status == Status::kUncertain);
  CHECK_FALSE(refused.guess.has_value());
}

TEST_CASE_FIXTURE(SeenThermometers,
                  "a rule that is named and not found casts doubt on the clues that are not named") {
  picture.captions = {{"Play online.\nDigits along a palindrome line read the same forwards or backwards."}};
  CHECK(is_doubted_for(judge(evidence), Doubt::Cause::kUnknownMark));
  CHECK(judge(evidence).guess.value_or(Guess()).solution == puzzle.solution);
  picture.captions.push_back({"Digits rise along thermometers."});
  CHECK(judge(evidence).solution == puzzle.solution);
}

TEST_CASE_FIXTURE(SeenThermometers,
                  "a caption that may change a rule leaves a guess, until the user confirms it") {
  for (const char* words : {"One thermometer is a liar.", "Auf jedem Thermometer sinken die Zahlen."}) {
    picture.captions = {{words}};
    const Verdict verdict = judge(evidence);
    CHECK(is_doubted_for(verdict, Doubt::Cause::kUnknownWords));
    const Guess guess = verdict.guess.value_or(Guess());
    CHECK(guess.solution == puzzle.solution);
    evidence.confirmed_sentences = guess.unknown_sentences;
    CHECK(judge(evidence).solution == puzzle.solution);
  }
  picture.captions = {{.is_legible = false}};
  CHECK(is_doubted_for(judge(evidence), Doubt::Cause::kUnreadWords));
}

TEST_CASE_FIXTURE(SeenThermometers, "one misread letter in Sudoku is forgiven, and another name is not") {
  picture.captions = {{"SUDUKU"}};
  CHECK(judge(evidence).solution == puzzle.solution);
  picture.captions = {{"SUJIKO"}};
  CHECK(is_doubted_for(judge(evidence), Doubt::Cause::kUnknownWords));
}

TEST_CASE_FIXTURE(SeenThermometers, "a variant waits for its words, and a classic does not") {
  picture.is_examined = false;
  CHECK(judge(evidence).status == Status::kUncertain);
  const GeneratedPuzzle classic = generate_puzzle(Layout(), 1, 0);
  Evidence plain = clearly_seen(classic);
  plain.picture = PictureEvidence{};
  CHECK(judge(plain).solution == classic.solution);
}

TEST_CASE_FIXTURE(SeenThermometers, "ink that the reading does not draw is pointed out") {
  const auto is_free = [&](Cell cell) {
    return puzzle.givens[cell] == 0 && std::ranges::none_of(puzzle.layout.rules, [&](const Rule& rule) {
             return std::ranges::count(rule.cells, cell) > 0;
           });
  };
  Cell cell = 0;
  while (!is_free(cell)) ++cell;
  const mark::Disc blot{centre_of(Shape(), {cell}), 0.5F};
  put_on(picture.ink, blot, Patch::kPencil);
  CHECK(judge(evidence).solution == puzzle.solution);
  put_on(picture.ink, blot, Patch::kInk);
  const Verdict verdict = judge(evidence);
  CHECK(is_doubted_for(verdict, Doubt::Cause::kStrayInk));
  CHECK(verdict.doubtful == std::vector{cell});
  CHECK(verdict.rules_advice.find(Shape().name_of(cell)) != std::string::npos);
}

TEST_CASE_FIXTURE(SeenThermometers, "a clue with no ink is doubted") {
  picture.ink = InkMap(9);
  CHECK(is_doubted_for(judge(evidence), Doubt::Cause::kStrayInk));
}

TEST_CASE_FIXTURE(SeenThermometers, "what is hidden at the end of a line could hold more of it") {
  put_on(picture.ink, mark::Disc{centre_of(Shape(), {puzzle.layout.rules[0].cells.back()}), 0.6F},
         Patch::kHidden);
  CHECK(is_doubted_for(judge(evidence), Doubt::Cause::kHiddenClue));
}

TEST_CASE("in a dark theme, white dots may be shown as white or as hollow") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::kropki()}, 1, 20);
  Evidence evidence = clearly_seen(puzzle);
  evidence.picture = PictureEvidence{.is_examined = true, .is_dark_theme = true};
  CHECK(judge(evidence).solution == puzzle.solution);
  for (MarkChoice& dot : evidence.marks)
    dot.options[0].marks = with_dots_inverted(dot.options[0].marks, Shape());
  CHECK(judge(evidence).solution == puzzle.solution);
}

TEST_CASE("a classic explains shading and smudges that look like clues") {
  const GeneratedPuzzle classic = generate_puzzle(Layout(), 1, 0);
  Evidence evidence = clearly_seen(classic);
  evidence.marks.push_back({.options = {{{mark::Cage{{0, 1}, "3"}, mark::Shading{{30, 31, 39, 40}}}}}});
  const Verdict verdict = judge(evidence);
  CHECK(verdict.solution == classic.solution);
  CHECK(verdict.puzzle.layout == Layout());
}

TEST_CASE_FIXTURE(SeenThermometers, "evidence is the same after it is saved and loaded") {
  misread_first(2);
  picture.captions = {{"Thermo Sudoku"}, {"?", false}};
  picture.other_shapes = {{generate_jigsaw(Layout(), 1).shape, 3}};
  evidence.told.kinds = {{&kinds::thermo()}};
  const ScratchFolder folder;
  save_evidence(evidence, folder / "evidence.json");
  CHECK(load_evidence(folder / "evidence.json") == evidence);
}

}  // namespace lens::test
