#include "ui/model/cell_editor.hpp"

#include <doctest/doctest.h>

#include "puzzle/rules/list.hpp"
#include "runtime/learned_store.hpp"
#include "support/known_grid.hpp"
#include "support/process.hpp"
#include "support/sample_puzzles.hpp"
#include "support/strict_clerk.hpp"
#include "ui/model/layout_edits.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens::test {
namespace {

using Tool = ui::CellEditor::Tool;

struct Editing {
  ScratchFolder folder;
  Corrections published;
  ui::Documents documents{[this](int /*page_id*/, const Corrections& latest) { published = latest; }};
  StrictClerk clerk;
  ui::Lessons lessons{folder / "learned.json", clerk, [](const auto& /*learned*/) {}};
  ui::CellEditor editor{documents, lessons};
  GridView grid;

  void show(const Layout& layout, const Board& entries = {}) {
    PageReading reading = known_reading(layout, blank_puzzle(layout.size()), entries);
    for (CellSighting& cell : reading.seen.cells) cell.crop = cv::Mat::zeros(kCropPx, kCropPx, CV_8U);
    grid = view_of(reading);
    editor.follow(grid);
  }
  // As if the judge had come to that with the latest corrections.
  void judge_as(Status status) {
    PageReading reading = *grid.reading;
    reading.corrections = published;
    reading.verdict.status = status;
    grid = view_of(reading);
    editor.follow(grid);
  }
  void start_correcting() {
    judge_as(Status::kUncertain);
    editor.set_tool(Tool::kGiven);
  }
  LearnedCells learned() {
    clerk.finish();
    return load_learned_digits(folder / "learned.json");
  }
  void show_sixteen(Alphabet alphabet) {
    Layout layout{Shape::with_boxes(4, 4)};
    layout.alphabet = alphabet;
    lessons.load();
    show(layout);
    start_correcting();
  }
  void type(int cell, std::string_view keys) {
    editor.select(grid, cell);
    for (const char key : keys) CHECK(editor.type(key));
  }
  void drag(const std::vector<int>& cells) {
    editor.select(grid, cells[0]);
    for (const int cell : cells) editor.drag_to(cell);
  }
  const Corrections& corrections() { return published; }
};

}  // namespace

TEST_CASE_FIXTURE(Editing, "two digits make one number and one undo") {
  show_sixteen(Alphabet::kNumbers);
  type(0, "18");
  type(1, "10");
  CHECK(corrections().givens == std::map<int, int>{{0, 8}, {1, 10}});
  editor.undo();
  CHECK(corrections().givens == std::map<int, int>{{0, 8}});
}

TEST_CASE_FIXTURE(Editing, "symbols from 0 to F are typed as printed and only digits are learned") {
  show_sixteen(Alphabet::kFromZero);
  type(0, "0");
  type(1, "7");
  type(2, "f");
  CHECK_FALSE(editor.type('g'));
  CHECK(corrections().givens == std::map<int, int>{{0, 1}, {1, 8}, {2, 16}});
  judge_as(Status::kSolved);
  REQUIRE(learned().size() == 1);
  CHECK(learned()[0].given == 7);
}

TEST_CASE_FIXTURE(Editing, "a written digit is corrected as an entry until the player writes another") {
  show(Layout(), {4});
  type(0, "9");
  CHECK_FALSE(editor.type('a'));
  show(Layout(), {4, 2});
  CHECK(corrections() == Corrections{.entries = {{0, 9}}});
  CHECK(lessons.count() == 0);
  show(Layout(), {1, 2});
  CHECK(corrections().empty());
}

TEST_CASE_FIXTURE(Editing, "a drag extends a region and is undone as a whole") {
  show(Layout{Shape::with_boxes(2, 2)});
  editor.set_tool(Tool::kRegion);
  drag({1, 2, 3});
  CHECK_FALSE(editor.layout().shape.has_even_regions());
  drag({6, 5, 4});
  CHECK(editor.layout().shape.regions() == std::vector{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3});
  editor.undo();
  editor.undo();
  CHECK(corrections().empty());
}

TEST_CASE_FIXTURE(Editing, "cages are drawn and summed and split") {
  show(Layout());
  editor.set_tool(Tool::kCage);
  drag({10, 1, 0});
  type(1, "23");
  drag({2, 3});
  CHECK(editor.layout().rules == std::vector{cage({0, 1, 10}, 23), cage({2, 3})});
  editor.erase();
  editor.erase();
  CHECK(editor.layout().rules == std::vector{cage({0, 1, 10}, 23), cage({3})});
  editor.set_layout(std::nullopt);
  CHECK(corrections().empty());
}

TEST_CASE_FIXTURE(Editing, "a correction is learned once it has led to a solution, and goes with undo") {
  lessons.load();
  show(Layout());
  start_correcting();
  type(0, "4");
  judge_as(Status::kNoSolution);
  CHECK(learned().empty());
  type(1, "5");
  judge_as(Status::kSolved);
  CHECK(learned().size() == 2);
  editor.undo();
  REQUIRE(learned().size() == 1);
  CHECK(learned()[0].given == 4);
  lessons.forget();
  CHECK(learned().empty());
  CHECK(corrections().givens == std::map<int, int>{{0, 4}});
}

TEST_CASE_FIXTURE(Editing,
                  "nothing is learned where the page was solved without it, or the network was sure") {
  lessons.load();
  show(Layout());
  editor.set_tool(Tool::kGiven);
  type(0, "1");
  judge_as(Status::kSolved);
  CHECK(learned().empty());

  PageReading reading = *grid.reading;
  ContentOdds odds{};
  odds[printed_class(7)] = 1;
  reading.seen.cells[1].content.add(odds, 1);
  grid = view_of(reading);
  start_correcting();
  type(1, "2");
  judge_as(Status::kSolved);
  CHECK(learned().empty());
}

TEST_CASE_FIXTURE(Editing, "typing is play on any page, and leaves a printed digit alone") {
  GeneratedPuzzle puzzle = blank_puzzle(9);
  puzzle.givens[0] = 1;
  for (const Status status : {Status::kSolved, Status::kUncertain}) {
    PageReading reading = known_reading(Layout(), puzzle);
    reading.verdict.status = status;
    reading.verdict.doubtful = {0, 3};
    grid = view_of(reading);
    type(0, "5");
    CHECK(editor.take_refusal());
    editor.erase();
    type(3, "4");
    CHECK(corrections() == Corrections{.entries = {{3, 4}}});
  }
  editor.set_tool(Tool::kGiven);
  type(0, "5");
  editor.finish();
  type(4, "6");
  CHECK(corrections() == Corrections{.givens = {{0, 5}}, .entries = {{3, 4}, {4, 6}}});
}

TEST_CASE_FIXTURE(Editing, "each page keeps its own edits and undo") {
  show(Layout());
  type(0, "4");
  const GridView first = grid;
  grid.page_id = 2;
  editor.follow(grid);
  CHECK_FALSE(editor.selection());
  CHECK_FALSE(editor.can_undo());
  editor.follow(first);
  CHECK(editor.document().play().entries[0] == 4);
  CHECK(editor.can_undo());
}

TEST_CASE_FIXTURE(Editing, "cages are edited among other rules, which stay") {
  const Layout thermo = puzzle_from("variant: diagonal\nthermo: r1c1 r1c2").layout;
  show(thermo);
  editor.set_tool(Tool::kCage);
  drag({0, 1});
  CHECK(variant_name(editor.layout()) == "diagonal+killer+thermo");
  editor.set_layout(ui::with_kind_toggled(editor.layout(), kinds::killer()));
  CHECK(editor.layout() == thermo);
}

TEST_CASE_FIXTURE(Editing, "a clue is drawn, retyped, numbered and removed, each with one undo") {
  show(Layout());
  editor.choose_clue(kinds::thermo(), 0);
  drag({0, 1, 2, 1, 11});
  const std::vector<Rule> drawn = {{&kinds::thermo(), 0, {}, {0, 1, 11}}};
  CHECK(editor.layout().rules == drawn);
  editor.take_up_clue(0);
  editor.choose_clue(kinds::renban(), 0);
  CHECK(editor.layout().rules == std::vector<Rule>{{&kinds::renban(), 0, {}, {0, 1, 11}}});
  editor.undo();
  CHECK(editor.layout().rules == drawn);
  editor.erase();
  CHECK(editor.layout().rules.empty());

  editor.choose_clue(kinds::sandwich(), 0);
  drag({9, 10, 11, 12});
  CHECK(editor.layout().rules.empty());
  CHECK(editor.type('1'));
  CHECK(editor.type('5'));
  CHECK(editor.layout().rules == std::vector<Rule>{{&kinds::sandwich(), 0, {15}, {9, 10}}});
  editor.undo();
  CHECK(editor.layout().rules.empty());
}

TEST_CASE_FIXTURE(Editing,
                  "in play, marks go into all selected cells, come out again, and are erased kind by kind") {
  PageReading reading = known_reading(Layout(), blank_puzzle(9));
  reading.stated = std::make_shared<const StatedPuzzle>(StatedPuzzle{reading.verdict.puzzle});
  grid = view_of(reading);
  editor.follow(grid);
  editor.set_playing(true);
  type(0, "7");  // on a bare board, a given
  editor.set_tool(Tool::kEntry);
  editor.move_selection({1, 0}, true);
  editor.type('2', Tool::kCentre);
  editor.move_selection({0, 1}, true);
  editor.type('2', Tool::kCentre);
  editor.type('5', Tool::kCorner);
  editor.type('9', Tool::kColour);
  const Jotting marked{just(2), just(5), just(9)};
  CHECK(corrections().jottings ==
        std::map<Cell, Jotting>{{0, {.colours = just(9)}}, {1, marked}, {10, marked}});
  editor.type('4');
  CHECK(to_text(editor.document().digits()).starts_with("74........4"));
  editor.erase();
  editor.erase();
  CHECK(corrections().jottings.at(10) == Jotting{0, just(5), just(9)});
  editor.type('5', Tool::kCorner);
  CHECK(corrections().jottings.at(1) == Jotting{.colours = just(9)});
  editor.undo();
  editor.undo();
  CHECK(corrections().jottings.at(1) == marked);
  CHECK(editor.document().puzzle().givens[0] == 7);
}

}  // namespace lens::test
