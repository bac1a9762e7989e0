#include "ui/model/cell_editor.hpp"

#include <doctest/doctest.h>

#include "runtime/learned_store.hpp"
#include "support/known_grid.hpp"
#include "support/process.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens::test {
namespace {

using Tool = ui::CellEditor::Tool;

struct Editing {
  ScratchFolder folder;
  LiveRunner runner{[] {}};
  ui::EditHistory history{runner, folder / "learned.json"};
  ui::CellEditor editor{history};
  GridView grid;

  void show(const Layout& layout, const Board& entries = {}) {
    PageReading reading = known_reading(layout, blank_puzzle(layout.size), entries);
    for (CellReading& cell : reading.cells) cell.crop = cv::Mat::zeros(kCropPx, kCropPx, CV_8U);
    grid = view_of(reading);
    editor.follow(grid);
  }
  void show_sixteen(Alphabet alphabet) {
    Layout layout = Layout::with_boxes(4, 4);
    layout.alphabet = alphabet;
    history.load_learned();
    show(layout);
  }
  void type(int cell, std::string_view keys) {
    editor.select(grid, cell);
    for (const char key : keys) CHECK(editor.type(key));
  }
  void drag(const std::vector<int>& cells) {
    editor.select(grid, cells[0]);
    for (const int cell : cells) editor.drag_to(cell);
  }
  const Corrections& corrections() { return history.present(grid.page_id, *grid.reading).corrections; }
};

}  // namespace

TEST_SUITE_BEGIN("editor");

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
  const LearnedCells learned = load_learned_digits(folder / "learned.json");
  REQUIRE(learned.size() == 1);
  CHECK(learned[0].given == 7);
}

TEST_CASE_FIXTURE(Editing, "a written digit is corrected as an entry until the player writes another") {
  show(Rules::classic(), {4});
  type(0, "9");
  CHECK_FALSE(editor.type('a'));
  show(Rules::classic(), {4, 2});
  CHECK(corrections() == Corrections{.entries = {{0, 9}}});
  CHECK(history.learned_count() == 0);
  show(Rules::classic(), {1, 2});
  CHECK(corrections().empty());
}

TEST_CASE_FIXTURE(Editing, "a drag extends a region and is undone as a whole") {
  show(Layout::with_boxes(2, 2));
  editor.set_tool(Tool::kRegion);
  drag({1, 2, 3});
  CHECK_FALSE(has_even_regions(editor.layout()));
  drag({6, 5, 4});
  CHECK(editor.layout().regions == std::vector{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3});
  editor.undo();
  editor.undo();
  CHECK(corrections().empty());
}

TEST_CASE_FIXTURE(Editing, "cages are drawn and summed and split") {
  show(Rules::classic());
  editor.set_tool(Tool::kCage);
  drag({10, 1, 0});
  type(1, "23");
  drag({2, 3});
  CHECK(editor.layout().cages == std::vector<Cage>{{{0, 1, 10}, 23}, {{2, 3}, 0}});
  editor.erase();
  editor.erase();
  CHECK(editor.layout().cages == std::vector<Cage>{{{0, 1, 10}, 23}, {{3}, 0}});
  editor.set_layout(std::nullopt);
  CHECK(corrections().empty());
}

TEST_SUITE_END();

}  // namespace lens::test
