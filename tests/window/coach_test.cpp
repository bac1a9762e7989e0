#include "coach/coach.hpp"

#include "formats/fpuzzles/fpuzzles.hpp"
#include "media/picture_file.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/settings_file.hpp"
#include "support/half_done.hpp"
#include "support/sample_puzzles.hpp"
#include "support/staging.hpp"
#include "window/driver.hpp"

namespace lens::test {
namespace {

struct Desk : HalfDone {
  ScratchFolder home;
  std::string page = home / "page.png";
  std::string settings_file = home / ".config/sudoku-lens/settings.json";

  Desk() { save(page); }

  [[nodiscard]] Settings settings() const {
    SettingsFile file(settings_file);
    file.load();
    return file.values;
  }

  // The empty cells in which a snapshot shows the answer.
  std::vector<int> answers_shown(AppDriver& app) const {
    app.press("s");
    const std::filesystem::path file = file_in(home / "Pictures");
    const std::string seen = digits_in(load_picture(file).colour, synth::true_mesh(kHeldUp, 9));
    std::filesystem::remove(file);
    std::vector<int> cells;
    for (int cell = 0; cell < 81; ++cell) {
      if (puzzle.givens[cell] + entries[cell] == 0 && seen[cell] == symbol_of(puzzle.solution[cell]))
        cells.push_back(cell);
    }
    return cells;
  }
};

}  // namespace

TEST_SUITE_BEGIN("coach");

TEST_CASE_FIXTURE(Desk, "a half-filled page goes through Check and every stage of a hint") {
  AppDriver app(home, {page});
  REQUIRE(app.shows("Choose Play, Check, Hint or Solution"));
  CHECK(answers_shown(app).empty());
  app.click("Choose Check");
  REQUIRE(app.shows("1 mistake"));
  app.press("k");
  CHECK(answers_shown(app).empty());

  app.press("h");
  REQUIRE(app.shows("First, there is a mistake"));
  app.click_on_cell("board", wrong_cell);
  app.press(std::to_string(puzzle.solution[wrong_cell]));
  app.press("Escape");
  REQUIRE(app.shows("Where to look"));

  Board board = puzzle.givens;
  for (int cell = 0; cell < 81; ++cell) board[cell] += entries[cell] != 0 ? puzzle.solution[cell] : 0;
  const std::vector<Step> steps = next_hint(Layout(), puzzle.givens, board);
  REQUIRE(steps.size() == 1);
  app.click("main");
  REQUIRE(app.shows(steps[0].technique));
  app.press("bracketleft");
  REQUIRE(app.shows("Where to look"));
  app.press("h");
  REQUIRE(app.shows(steps[0].technique));
  app.press("h");
  CHECK(answers_shown(app).empty());
  app.press("h");
  REQUIRE(app.shows(steps[0].conclusion));
  CHECK(eventually([&] { return answers_shown(app) == std::vector{steps[0].placement->cell}; }));
  app.press("i");
  REQUIRE(app.shows("Where to look"));

  app.press("k");
  REQUIRE(app.shows("No mistakes so far"));
  int empty_cell = 0;
  while (board[empty_cell] != 0 || empty_cell == steps[0].placement->cell) ++empty_cell;
  app.click_on_cell("board", empty_cell);
  app.press("x");
  CHECK(eventually([&] { return std::ranges::count(answers_shown(app), empty_cell) == 1; }));
  CHECK(answers_shown(app).size() == 2);
  CHECK(app.quit().status == 0);
  CHECK(settings().mode == Mode::kCheck);
}

TEST_CASE_FIXTURE(Desk, "the basic window offers the modes too and the choice outlasts a demo and a flag") {
  const auto run = [&](const std::vector<std::string>& arguments, const char* first, const char* key,
                       const char* then) {
    AppDriver app(home, arguments);
    REQUIRE(app.shows(first));
    app.press(key);
    REQUIRE(app.shows(then));
    CHECK(app.quit().status == 0);
  };
  run({page, "--basic-window"}, "Choose Play", "k", "1 mistake");
  run({"--demo", "--basic-window"}, "Solved", "h", "Where to look");
  AppDriver flagged(home, {page, "--mode", "solution", "--overlay", "mesh", "--basic-window"});
  REQUIRE(flagged.shows("Solved"));
  flagged.press("6");
  REQUIRE(flagged.saves("stats"));
  CHECK(flagged.quit().status == 0);
  CHECK(settings() ==
        Settings{.mode = Mode::kCheck, .layers = LayerSet::from_names({"stats"}), .recent_files = {page}});
  run({page}, "1 mistake", "o", "Solved");
}

TEST_CASE_FIXTURE(Desk, "a puzzle is saved and opened in the browser and copied and pasted") {
  write_file(home / "xdg-open",
             "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$HOME/part\" && mv \"$HOME/part\" \"$HOME/opened\"\n");
  std::filesystem::permissions(home / "xdg-open", std::filesystem::perms::owner_all);
  AppDriver app(home, {page, "--mode", "check"}, {"PATH=" + home.path().string() + ":/usr/bin:/bin"});
  REQUIRE(app.shows("1 mistake"));
  app.click("share");
  app.click("Open in SudokuWiki");
  REQUIRE(eventually([&] { return std::filesystem::exists(home / "opened"); }));
  std::string digits = to_text(puzzle.givens);
  std::ranges::replace(digits, '.', '0');
  CHECK(read_file(home / "opened") == "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits + '\n');

  for (const char* keys : {"ctrl+s", "ctrl+c", "ctrl+v"}) app.press(keys);
  REQUIRE(eventually([&] { return app.has("large board"); }));
  CHECK(app.shows("1 mistake"));  // its work has come along
  CHECK(app.quit().status == 0);
  CHECK(read_file(*std::filesystem::directory_iterator(home / "Documents")) == to_text(puzzle.givens) + '\n');
}

TEST_CASE_FIXTURE(Desk, "a link opens in the window, with the digits of its player") {
  const std::array mix = {&kinds::thermo()};
  const GeneratedPuzzle thermo = generate_variant(Layout(), mix, 1, 0);
  const auto line = std::ranges::find_if(thermo.layout.rules,
                                         [&](const Rule& rule) { return thermo.givens[rule.cells[0]] == 0; });
  const Cell bulb = line->cells[0];
  Json json = fpuzzles_json({thermo});
  json["grid"][bulb / 9][bulb % 9]["value"] = 9;
  AppDriver app(home, {packed_link("https://sudokupad.app/fpuzzles", json.dump()), "--mode", "check"});
  CHECK(app.shows("1 mistake"));
  CHECK(app.quit().status == 0);
}

TEST_CASE("a guess is one key from its answer, in both windows") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::antiknight()}, 1, 0);
  for (const bool is_basic : {false, true}) {
    const ScratchFolder home;
    write_file(home / "page.png",
               encode_picture(print({.givens = puzzle.givens, .title = ""}).pixels, "page.png"));
    std::vector<std::string> arguments = {home / "page.png", "--mode", "solution"};
    if (is_basic) arguments.emplace_back("--basic-window");
    AppDriver app(home, arguments);
    REQUIRE(app.shows("Is this an Anti-Knight puzzle. Press Y if so$"));
    app.press("y");
    CHECK(app.shows("Solved$"));
    CHECK(app.quit().status == 0);
  }
}

TEST_CASE("a sentence that was confirmed for one puzzle is not asked about for the next, in a later run") {
  const ScratchFolder home;
  for (const std::uint32_t seed : {1U, 2U}) {
    const GeneratedPuzzle thermo = generate_variant(Layout(), std::array{&kinds::thermo()}, seed, 0);
    const Json json = fpuzzles_json({thermo, {.rules_text = "Die Ziffern steigen von der Kugel aus an."}});
    AppDriver app(home, {packed_link("https://sudokupad.app/fpuzzles", json.dump()), "--mode", "solution"});
    if (seed == 1) {
      REQUIRE(app.shows("Do the usual rules of a Thermometer puzzle apply. Press Y if so$"));
      app.press("y");
    }
    CHECK(app.shows("Solved$"));
    CHECK(app.quit().status == 0);
  }
}

TEST_SUITE_END();

}  // namespace lens::test
