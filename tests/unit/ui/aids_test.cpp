#include <doctest/doctest.h>

#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "support/known_grid.hpp"
#include "support/sample_puzzles.hpp"
#include "support/scratch_folder.hpp"
#include "support/strict_clerk.hpp"
#include "ui/model/cell_editor.hpp"
#include "ui/model/mark_question.hpp"

namespace lens::test {
namespace {

struct Aided {
  ScratchFolder folder;
  ui::Documents documents{[](int /*page_id*/, const Corrections& /*latest*/) {}};
  StrictClerk clerk;
  ui::Lessons lessons{folder / "learned.json", clerk, [](const auto& /*learned*/) {}};
  ui::CellEditor editor{documents, lessons};
  GridView grid;

  void play(const std::string& text, bool is_setters_word = false) {
    GeneratedPuzzle puzzle = blank_puzzle(9);
    puzzle.givens[80] = 9;
    PageReading reading = known_reading(puzzle_from(text).layout, puzzle);
    reading.verdict.is_setters_word = is_setters_word;
    grid = view_of(reading);
    editor.follow(grid);
    editor.set_playing(true);
  }
  void enter(Cell cell, int value, ui::CellEditor::Tool pen = ui::CellEditor::Tool::kEntry) {
    editor.select(grid, cell);
    editor.enter(value, pen);
  }
  [[nodiscard]] ValueSet centre_of(Cell cell) const { return editor.document().play().centre_notes[cell]; }
};

constexpr Cell kR3C3 = 20;
constexpr Cell kR4C5 = 31;  // a knight's move from it

}  // namespace

TEST_CASE_FIXTURE(Aided,
                  "a digit clears the marks that it sees under every rule, and undo brings them back") {
  play("variant: antiknight");
  editor.set_clears_marks(true);
  for (const Cell cell : {kR4C5, kR4C5 + 1}) enter(cell, 5, ui::CellEditor::Tool::kCentre);
  enter(kR3C3, 5);
  CHECK(centre_of(kR4C5) == 0);
  CHECK(centre_of(kR4C5 + 1) == just(5));
  editor.undo();
  CHECK(centre_of(kR4C5) == just(5));
  CHECK(editor.document().digits()[kR3C3] == 0);
}

TEST_CASE_FIXTURE(Aided, "the aids do not go by rules that only the setter's solution has confirmed") {
  play("variant: antiknight", true);
  CHECK(editor.aids().cells_seen_by(kR3C3).size() == 20);
}

TEST_CASE_FIXTURE(Aided, "candidates are filled in from the digits on the board, right or wrong") {
  play("variant: antiknight");
  enter(kR3C3, 5);
  editor.fill_in_candidates();
  CHECK(centre_of(kR4C5) == (values_up_to(9) & ~just(5)));
  CHECK(centre_of(79) == values_up_to(8));
  CHECK(ui::digits_left(Shape(), editor.document().digits(), 5) == 8);
}

TEST_CASE_FIXTURE(Aided, "a cage's combinations are those that have its digits") {
  play("cage: 15 r1c1 r1c2");
  CHECK(editor.aids().combinations_at(0, editor.document().digits()) == "15 in 2 cells: 69  78");
  enter(1, 7);
  CHECK(editor.aids().combinations_at(0, editor.document().digits()) == "15 in 2 cells: 78");
  CHECK(editor.aids().combinations_at(2, editor.document().digits()).empty());
}

TEST_CASE_FIXTURE(Aided, "the pen draws a line or a border, and drawing it again rubs it out") {
  play("variant: antiknight");
  editor.draw_stroke(1, 0, false, false);
  editor.draw_stroke(0, 9, true, false);
  CHECK(editor.document().has_stroke(0, 1, false));
  CHECK_FALSE(editor.document().has_stroke(0, 1, true));
  CHECK(editor.document().has_stroke(9, 0, true));
  editor.draw_stroke(0, 1, false, false);
  CHECK_FALSE(editor.document().has_stroke(0, 1, false));
}

TEST_CASE("what is said of one line holds for all that look like it") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::vector{&kinds::renban()}, 1, 0);
  StatedPuzzle stated{
      .puzzle = {{}, puzzle.givens}, .drawing = draw_rules(puzzle.layout), .names_rules = false};
  for (Mark& line : stated.drawing) std::get<mark::Stroke>(line).colour = {150, 100, 40};
  PageReading reading{.verdict = judge_stated(stated)};
  reading.stated = std::make_shared<const StatedPuzzle>(stated);
  reading.entries.values.resize(81);
  REQUIRE_FALSE(reading.solved());
  const std::vector<ui::MarkQuestion> questions =
      ui::questions_about_marks(reading, puzzle.layout.rules[0].cells[0]);
  REQUIRE(questions.size() == 1);
  CHECK(questions[0].alike_count == puzzle.layout.rules.size());
  const auto answer =
      std::ranges::find(questions[0].answers, kinds::renban().info.title, &ui::MarkQuestion::Answer::title);
  REQUIRE(answer != questions[0].answers.end());
  CHECK(judge_stated(stated, answer->told).solution == puzzle.solution);
  CHECK(judge_stated(stated, questions[0].answers.back().told).status != Status::kSolved);
}

}  // namespace lens::test
