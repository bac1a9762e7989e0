#include "ui/model/library_rows.hpp"

#include <doctest/doctest.h>

#include "puzzle/rules/list.hpp"
#include "support/half_done.hpp"
#include "support/keeping.hpp"
#include "support/process.hpp"
#include "ui/model/home.hpp"
#include "ui/model/importer.hpp"

namespace lens::test {
namespace {

const std::vector<ui::LibraryRow> kRows = {
    {.title = "Winter", .kind = "Killer 9x9", .id = 2, .rating = 3, .is_finished = true, .seconds = 600},
    {.title = "autumn", .kind = "Classic 9x9", .id = 4, .author = "Ada", .rating = 1},
    {.title = "Spring",
     .kind = "Killer 9x9",
     .id = 1,
     .rating = 3.5F,
     .is_finished = true,
     .seconds = 20,
     .help = {.solutions = 1}}};

std::vector<PuzzleId> ids_for(const ui::LibraryQuery& query) {
  std::vector<PuzzleId> ids;
  std::ranges::transform(ui::rows_for(query, kRows), std::back_inserter(ids), &ui::LibraryRow::id);
  return ids;
}

void import_into(Keeping& window, const std::string& path) {
  ui::Importer importer(window.library, window.notices);
  importer.start({path});
  REQUIRE(eventually([&] {
    importer.update();
    window.library.collect();
    return importer.runs() == 1;
  }));
}

}  // namespace

TEST_CASE("the library is searched, sorted and filtered") {
  using enum ui::LibraryQuery::Order;
  using Ids = std::vector<PuzzleId>;
  CHECK(ids_for({"KILLER wint"}) == Ids{2});
  CHECK(ids_for({"ada"}) == Ids{4});
  CHECK(ids_for({.order = kTitle}) == Ids{4, 1, 2});
  CHECK(ids_for({.order = kDifficulty}) == Ids{4, 2, 1});
  CHECK(ids_for({.only_unfinished = true}) == Ids{4});
}

TEST_CASE("a time counts only if the solution was not shown") {
  const std::vector<ui::GradeRecord> records = ui::records_of(kRows);
  REQUIRE(records.size() == 1);
  CHECK(records[0].grade == "hard");
  CHECK(records[0].finished == 2);
  CHECK(records[0].unaided == 1);
  CHECK(records[0].best_seconds == 600);
}

TEST_CASE("a record keeps the pen, the help, the name and what was said of the rules") {
  const Puzzle puzzle{.givens = Board(81)};
  const ToldRules told{
      std::vector{&kinds::thermo()}, "Have \"fun\"", {{0, {0.5F, 1.5F}, &kinds::renban()}, {1, {2, 2}}}};
  const SavedPuzzle saved{.stated = {puzzle},
                          .corrections = {.jottings = {{10, {.pen = 0b100101}}}, .told = told},
                          .puzzle = puzzle,
                          .help = {1, 2, 3, 4},
                          .own_name = "Mine",
                          .picture_margin = 1};
  CHECK(from_record(to_record(saved)) == saved);
}

TEST_CASE_FIXTURE(Kept, "a new name outlasts further play in a window that did not know of it") {
  Keeping window(file);
  window.hold_up(1);
  Library library(file);
  library.rename(library.ids().at(0), "For the train");
  window.mark(0, 3);
  CHECK(ui::rows_in(library).at(0).title == "For the train");
}

TEST_CASE_FIXTURE(Kept, "an import adds each puzzle once, and counts the pages that it cannot open") {
  const ScratchFolder book;
  for (const char* name : {"1.png", "2.png"}) HalfDone().save(book / name);
  write_file(book / "3.png", read_file(book / "1.png").substr(0, 200));
  Keeping window(file);
  import_into(window, book.path().string());
  CHECK(window.notice() ==
        "Pages read: 3 of 3. New puzzles: 1. Already here: 1. Pages that could not be opened: 1");
  Library library(file);
  const SavedPuzzle saved = library.load(library.ids().at(0)).value().saved;
  CHECK(saved.solution == HalfDone().puzzle.solution);
  CHECK(saved.play().entries == HalfDone().entries);
}

TEST_CASE_FIXTURE(Kept, "a PDF book is imported without its pages of solutions") {
  REQUIRE(run_lens({"generate", "--count", "7", "--seed", "1", "--sheet", folder / "book.pdf"}).status == 0);
  Keeping window(file);
  import_into(window, folder / "book.pdf");
  Library library(file);
  const std::vector<ui::LibraryRow> rows = ui::rows_in(library);
  CHECK(rows.size() == 7);
  CHECK(std::ranges::count(rows, "book.pdf, page 1", &ui::LibraryRow::title) == 6);
}

TEST_CASE("the daily puzzle goes by the date alone") {
  const ui::DailyPuzzle morning =
      ui::daily_puzzle({.tm_hour = 7, .tm_mday = 17, .tm_mon = 4, .tm_year = 131});
  CHECK(morning.seed == 20310517);
  CHECK(morning.title == "Daily puzzle of 2031-05-17");
}

}  // namespace lens::test
