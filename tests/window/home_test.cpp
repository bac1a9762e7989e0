#include <fmt/format.h>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/links.hpp"
#include "media/picture_file.hpp"
#include "overlay/board_picture.hpp"
#include "puzzle/rules/list.hpp"
#include "support/json_lines.hpp"
#include "support/staging.hpp"
#include "window/driver.hpp"

namespace lens::test {
namespace {

cv::Point2f middle_of_cell(Cell cell, int size) {
  return (cv::Point2f(cv::Point(cell % size, cell / size)) + cv::Point2f(0.5F, 0.5F)) / size;
}

struct AtHome {
  ScratchFolder home;

  [[nodiscard]] nlohmann::json kept_puzzle() const {
    std::vector<nlohmann::json> kept;
    REQUIRE(eventually([&] {
      return !(kept = lines_of(AppDriver(home, {"library", "--json"}).wait())).empty();
    }));
    return kept[0];
  }
  // The givens, and the solution.
  [[nodiscard]] std::pair<Board, Board> kept_digits() const {
    const std::string givens = kept_puzzle()["givens"];
    return {board_of(givens),
            board_of(lines_of(run_lens({"solve", givens, "--json"})).at(0)["solution"].get<std::string>())};
  }
};

// Brown lines, which stand for no rule in particular.
struct OddLines : AtHome {
  GeneratedPuzzle puzzle = generate_variant(Layout(), std::vector{&kinds::renban()}, 1, 0);
  StatedPuzzle stated{
      .puzzle = {{}, puzzle.givens}, .drawing = draw_rules(puzzle.layout), .names_rules = false};
  Cell empty_cell = static_cast<Cell>(std::ranges::find(puzzle.givens, 0) - puzzle.givens.begin());

  OddLines() {
    for (Mark& line : stated.drawing) std::get<mark::Stroke>(line).colour = {170, 120, 60};
  }
  [[nodiscard]] std::string picture() const {
    CpuPainter painter;
    const cv::Mat page = puzzle_picture(stated.puzzle, stated.drawing, {}, 80, 120, painter).pixels;
    write_file(home / "page.png", encode_picture(page, "page.png"));
    return home / "page.png";
  }
  void check_that_it_can_be_played(AppDriver& app) const {
    app.click_on_cell("large board", empty_cell);
    app.press("5");
    CHECK(eventually([&] { return kept_puzzle()["entries"].get<std::string>()[empty_cell] == '5'; }));
  }
};

}  // namespace

TEST_SUITE_BEGIN("home");

TEST_CASE_FIXTURE(AtHome,
                  "the keyboard alone leads from the home screen through a new puzzle to its finish") {
  AppDriver app(home, {});
  REQUIRE(app.shows("Choose a puzzle"));
  app.press_all({"Down", "Down", "Left", "Left", "Left", "Down", "Left", "Return"});
  REQUIRE(app.shows("cells to go"));
  const auto [givens, solution] = kept_digits();
  REQUIRE(givens.size() == 16);
  // The first arrow selects r3c1, and they wrap at the edges.
  app.press_all({"Left", "Up", "Up"});
  for (Cell cell = 0; cell < 16; ++cell) {
    if (givens[cell] == 0) app.press_all({std::to_string(solution[cell])});
    if (cell < 15) app.press_all({"Right"});
    if (cell % 4 == 3 && cell < 15) app.press_all({"Down"});
  }
  CHECK(eventually([&] { return app.has("finish"); }));
  app.press("Return");
  CHECK(app.shows("cells to go"));
}

TEST_CASE_FIXTURE(AtHome, "the mouse alone leads from the home screen through a new puzzle to its finish") {
  AppDriver app(home, {});
  REQUIRE(app.shows("Choose a puzzle"));
  for (const char* widget :
       {"previous size", "previous size", "previous size", "previous difficulty", "Start"})
    app.click(widget);
  REQUIRE(app.shows("cells to go"));
  const auto [givens, solution] = kept_digits();
  REQUIRE(givens.size() == 16);
  for (Cell cell = 0; cell < 16; ++cell) {
    if (givens[cell] != 0) continue;
    app.click("large board", middle_of_cell(cell, 4));
    app.click(fmt::format("value {}", solution[cell]));
  }
  REQUIRE(eventually([&] { return app.has("finish"); }));
  app.click("Home");
  CHECK(eventually([&] { return app.has("Start"); }));
}

TEST_CASE("in Play, the same keys give the same frames and title whichever solution is stored") {
  // The digits that are typed are right for the first solution, and wrong for the second.
  StatedPuzzle stated{.puzzle = {{Shape::with_boxes(2, 2)}, board_of("1.3434122...4...")},
                      .heading = {.rules_text = "The wobbly digits must rhyme."}};
  std::vector<std::vector<cv::Mat>> films;
  for (const char* solution : {"1234341221434321", "1234341223414123"}) {
    stated.setters_solution = board_of(solution);
    const ScratchFolder home;
    write_file(home / "puzzle.json", fpuzzles_json(stated).dump());
    AppDriver app(home, {home / "puzzle.json"});
    REQUIRE(app.shows("7 cells to go$"));
    app.press_all({"t", "Right", "Right"});
    std::vector<cv::Mat>& film = films.emplace_back();
    for (const auto& [key, left] : std::vector<std::pair<std::string, int>>{{"1", 6},
                                                                            {"Right", 6},
                                                                            {"ctrl+2", 6},
                                                                            {"Right", 6},
                                                                            {"3", 5},
                                                                            {"Down", 5},
                                                                            {"n", 5},
                                                                            {"ctrl+z", 5}}) {
      app.press_all({key});
      REQUIRE(app.shows(fmt::format("{} cells to go$", left)));
      film.push_back(app.look());
      // The first game sets the frames that the second has to come to.
      CHECK(eventually([&] {
        const cv::Mat before = std::exchange(film.back(), app.look());
        return cv::norm(film.back(), films.size() == 1 ? before : films[0][film.size() - 1]) == 0;
      }));
    }
  }
}

TEST_CASE_FIXTURE(OddLines, "a link with an invented rule is played, with its text") {
  stated.heading.rules_text = "Digits on a brown line rhyme with each other.";
  AppDriver app(home, {sudokupad_link(stated)});
  REQUIRE(app.shows("Do the usual rules"));
  CHECK(eventually([&] { return app.has("rules text"); }));
  check_that_it_can_be_played(app);
}

TEST_CASE_FIXTURE(OddLines, "a picture with an unknown mark is played on, until the mark is explained") {
  AppDriver app(home, {picture(), "--mode", "play"});
  REQUIRE(app.shows("Is this"));
  app.press("p");
  REQUIRE(eventually([&] { return app.has("original picture"); }));
  check_that_it_can_be_played(app);
  app.click_on_cell("large board", puzzle.layout.rules[0].cells[1]);
  app.click("mark 1");
  app.click(std::string(kinds::renban().info.title));
  CHECK(app.shows("cells to go"));
  CHECK(eventually([&] { return !app.has("original picture"); }));
}

TEST_CASE_FIXTURE(OddLines, "a guess that is confirmed on the board is not spoilt by the picture's mode") {
  std::filesystem::create_directories(home / ".config/sudoku-lens");
  write_file(home / ".config/sudoku-lens/settings.json", R"({"version": 1, "mode": "solution"})");
  AppDriver app(home, {picture()});
  REQUIRE(app.shows("Is this"));
  app.press_all({"p", "y"});
  REQUIRE(app.shows("cells to go"));
  app.press_all({"ctrl+h", "ctrl+h"});
  REQUIRE(app.shows("cells to go"));
  app.press("p");
  REQUIRE(app.shows("Solved"));
  CHECK(eventually([&] { return kept_puzzle()["help"]["solutions"] == 1; }));
}

TEST_CASE_FIXTURE(AtHome, "Enter in the library's search opens the first puzzle that fits") {
  const std::string givens = to_text(generate_puzzle(Layout(), 1, 40).givens);
  for (const std::string& text : {givens, std::string("1234341221434.21")}) {
    AppDriver app(home, {text});
    REQUIRE(app.shows("to go"));
    REQUIRE(app.quit().status == 0);
  }
  AppDriver app(home, {});
  REQUIRE(app.shows("Choose a puzzle"));
  app.press("ctrl+l");
  REQUIRE(eventually([&] { return app.has("Puzzle 1"); }));
  app.click("search");
  app.press_all({"9", "x", "Return"});
  CHECK(app.shows("41 cells to go"));
}

TEST_CASE_FIXTURE(AtHome, "the theme is the desktop's, and dark where that names none" *
                              doctest::skip(!LENS_HAS_PORTAL)) {
  const std::string address = "unix:path=" + home / "bus";
  const Process bus({"dbus-daemon", "--session", "--address", address});
  REQUIRE(eventually([&] { return std::filesystem::exists(home / "bus"); }));
  const Process desktop({"env", "DBUS_SESSION_BUS_ADDRESS=" + address, "/usr/bin/python3",
                         std::string(LENS_SUPPORT_FOLDER) + "/stand_in_portal.py"});
  REQUIRE(eventually([&] { return desktop.errors() == "ready\n"; }));
  for (const bool has_desktop : {true, false}) {
    AppDriver app(home, {}, {"DBUS_SESSION_BUS_ADDRESS=" + address + (has_desktop ? "" : "-none")});
    REQUIRE(app.shows("Choose a puzzle"));
    CHECK(eventually([&] {
      const double toolbar = cv::mean(app.look().row(2))[1];
      return has_desktop ? toolbar > 200 : toolbar > 5 && toolbar < 60;
    }));
  }
}

TEST_SUITE_END();

}  // namespace lens::test
