#include "ui/model/shelf.hpp"

#include <doctest/doctest.h>

#include <future>

#include "media/files.hpp"
#include "support/keeping.hpp"
#include "support/sample_puzzles.hpp"
#include "ui/model/library_rows.hpp"

namespace lens::test {

TEST_CASE("a record gives back every kind of puzzle, with its drawing and its work") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(1)) {
    const Layout uneven{Shape::with_regions(4, std::vector(16, 0))};
    const SavedPuzzle saved{.stated = {puzzle,
                                       {"\u6570\u72EC \"1\"", "A", "B"},
                                       {puzzle.solution},
                                       draw_rules(puzzle.layout),
                                       {"key"},
                                       false,
                                       true,
                                       puzzle.solution},
                            .corrections = {{{0, 1}},
                                            {{1, 2}},
                                            puzzle.givens.size() == 16 ? uneven : puzzle.layout,
                                            {{2, {1, 2, 256, 4}}}},
                            .puzzle = puzzle,
                            .solution = puzzle.solution,
                            .rating = 4.2F,
                            .seconds = 61,
                            .source = "'; DROP TABLE puzzles; --"};
    CHECK(from_record(to_record(saved)) == saved);
  }
}

TEST_CASE("a record without a setter's solution opens, as those of older releases are") {
  const Puzzle puzzle = puzzle_from("1..4............");
  const std::string record = to_record({.stated = {puzzle}, .puzzle = puzzle});
  CHECK(record.find("setters_solution") == std::string::npos);
  CHECK(from_record(record).stated == StatedPuzzle{puzzle});
}

TEST_CASE("a record that names a cell outside its grid is damaged") {
  const Puzzle puzzle = puzzle_from("1..4............");
  CHECK_THROWS_AS(
      from_record(to_record({.stated = {puzzle}, .corrections = {.entries = {{16, 1}}}, .puzzle = puzzle})),
      DamagedRecord);
}

TEST_CASE_FIXTURE(Kept, "a page that comes back gets its work, and another page does not") {
  {
    Keeping yesterday(file);
    yesterday.hold_up(1);
    yesterday.mark(0, 3);
  }
  Keeping today(file);
  today.hold_up(2);
  CHECK(today.marked() == 0);
  today.hold_up(1);
  CHECK(today.marked() == 1);
  CHECK(Library(file).ids().size() == 2);
}

TEST_CASE_FIXTURE(Kept, "a guessed page is kept with the rules of its guess, and listed as unconfirmed") {
  const Layout guessed = puzzle_from("variant: antiknight").layout;
  PageReading reading = known_reading(Layout(), generate_puzzle(Layout(), 1, 0));
  reading.verdict.status = Status::kUncertain;
  reading.verdict.guess = Guess{guessed, std::exchange(reading.verdict.solution, {})};
  Keeping window(file);
  window.page = std::make_shared<const KeptPage>(KeptPage{view_of(reading)});
  window.documents.follow(window.page->grid);
  window.keep();
  const LibraryEntry entry = Library(file).load(1).value();
  CHECK(entry.saved.stated.puzzle.layout == guessed);
  CHECK(ui::row_of(entry).kind == "Anti-Knight 9x9?");
}

TEST_CASE_FIXTURE(Kept, "a puzzle that is edited into another keeps its own entry") {
  Keeping window(file);
  window.hold_up(1);
  window.mark(0, 3);
  window.hold_up(2);
  CHECK(Library(file).load(1)->saved.solution == generate_puzzle(Layout(), 1, 0).solution);
  CHECK(Library(file).load(2)->saved.solution == generate_puzzle(Layout(), 2, 0).solution);
}

TEST_CASE_FIXTURE(Kept, "a clean copy gets what was written on the first page") {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 1, 0);
  const SavedPuzzle written{
      .stated = {puzzle, {}, {puzzle.solution}}, .puzzle = puzzle, .solution = puzzle.solution};
  Library(file).save({}, written, {solved_key(puzzle.givens, puzzle.solution)});
  Keeping window(file);
  window.hold_up(1);
  CHECK(window.documents.find(1)->digits() == puzzle.solution);
  CHECK(Library(file).load(1)->saved.play() == written.play());
}

TEST_CASE_FIXTURE(Kept, "two windows on one puzzle keep the work of both") {
  Keeping first(file);
  Keeping second(file);
  first.hold_up(1);
  second.hold_up(1);
  first.mark(0, 1);
  second.mark(1, 2);
  CHECK(second.notice().starts_with("Another window has changed this puzzle too"));
  first.mark(2, 3);
  CHECK(first.marked() == 3);
  CHECK(Library(file).load(1)->saved.corrections.jottings.size() == 3);

  first.documents.edit(1, [](Document& document) { document.undo(); });
  const std::map<Cell, Jotting>& left = first.documents.find(1)->corrections().jottings;
  CHECK(left.size() == 2);
  CHECK(left.contains(1));
  CHECK_FALSE(left.contains(2));
}

TEST_CASE_FIXTURE(
    Kept, "neither the demo nor anything with the library off is kept, and a deleted puzzle stays away") {
  Keeping window(file);
  window.hold_up(1, true);
  window.shelf.set_enabled(false);
  window.hold_up(2);
  CHECK_FALSE(std::filesystem::exists(file));
  window.shelf.set_enabled(true);
  window.hold_up(3);
  window.shelf.remove(1);
  window.hold_up(3);
  CHECK(Library(file).ids().empty());
}

TEST_CASE_FIXTURE(Kept, "undo and redo go on after a restart") {
  std::vector<Corrections> steps = {{}};
  {
    Keeping yesterday(file);
    yesterday.hold_up(1);
    const auto edit = [&](const std::function<void(Document&)>& change) {
      yesterday.documents.edit(1, change);
      steps.push_back(yesterday.documents.find(1)->corrections());
    };
    edit([](Document& document) { document.set_entry(3, 4); });
    edit([](Document& document) { document.set_layout(puzzle_from("thermo: r1c1 r1c2").layout); });
    edit([](Document& document) { document.set_corrections({}); });
    edit([](Document& document) { document.set_marks(5, Pencil::kCorner, just(2)); });
    edit([](Document& document) { document.set_given(7, 1); });
    yesterday.documents.edit(1, &Document::undo);
    yesterday.keep();
  }
  Keeping today(file);
  today.hold_up(1);
  today.documents.edit(1, &Document::redo);
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    CHECK(today.documents.find(1)->corrections() == *step);
    today.documents.edit(1, &Document::undo);
  }
  CHECK_FALSE(today.documents.find(1)->can_undo());
}

TEST_CASE_FIXTURE(Kept,
                  "what is typed while the library is busy is kept, with the work that it then gives back") {
  {
    Keeping yesterday(file);
    yesterday.hold_up(1);
    yesterday.mark(0, 1);
  }
  Keeping today(file);
  std::promise<void> release;
  today.library.ask([released = release.get_future().share()](
                        Library& /*library*/) { return released.wait_for(std::chrono::minutes(1)); },
                    [](auto /*status*/) {});
  today.page = page_of(1);
  today.documents.follow(today.page->grid);
  for (const Cell cell : {1, 2}) {
    today.documents.edit(1, [&](Document& document) { document.set_marks(cell, Pencil::kColour, just(1)); });
    today.shelf.follow(today.page, "", 0);
    today.shelf.save_changes();
  }
  release.set_value();
  CHECK(today.shelf.finish().empty());
  CHECK(today.marked() == 3);
  CHECK(Library(file).ids().size() == 1);
  CHECK(Library(file).load(1)->saved.corrections.jottings.size() == 3);
}

TEST_CASE_FIXTURE(Kept, "a library from a newer release is left as it is, and the work is handed back") {
  Database(file).run("PRAGMA user_version = 2");
  const std::string before = read_file(file);
  Keeping window(file);
  window.hold_up(1);
  window.mark(0, 1);
  CHECK(window.notice().starts_with("The library cannot be used, as a newer Sudoku Lens wrote it"));
  CHECK(window.shelf.finish().size() == 1);
  CHECK(read_file(file) == before);
}

}  // namespace lens::test
