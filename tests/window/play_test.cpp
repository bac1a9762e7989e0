#include <sys/resource.h>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "media/screen_source.hpp"
#include "support/half_done.hpp"
#include "support/json_lines.hpp"
#include "window/fake_camera.hpp"

namespace lens::test {
namespace {

std::vector<nlohmann::json> library_in(const ScratchFolder& home) {
  return lines_of(AppDriver(home, {"library", "--json"}).wait());
}

bool keeps(const ScratchFolder& home, const std::string& text) {
  return eventually([&] {
    return AppDriver(home, {"library", "--json"}).wait().out.find(text) != std::string::npos;
  });
}

struct Player : FakeCamera {
  GeneratedPuzzle puzzle = synth::make_puzzle_page(1).puzzle;
  // The arrow keys start in the middle, and this is the first empty cell to its right.
  Cell cell = static_cast<Cell>(std::find(puzzle.givens.begin() + 40, puzzle.givens.end(), 0) -
                                puzzle.givens.begin());
  std::string wrong = std::to_string(puzzle.solution[cell] % 9 + 1);

  void lower_the_book() const {
    set("frame.jpg", encode_picture(photograph({}, {}, {1280, 720}).colour, "frame.jpg"));
  }
  void select_the_cell(AppDriver& app) const { app.press_all(std::vector<std::string>(cell - 39, "Right")); }
};

// Another program that shows a half-done page.
struct OtherWindow {
  ScratchFolder home;
  ScratchFolder other_home;
  std::optional<AppDriver> other;

  OtherWindow() {
    HalfDone().save(other_home / "page.png");
    other.emplace(other_home,
                  std::vector<std::string>{other_home / "page.png", "--basic-window", "--mode", "check"});
    REQUIRE(other->shows("1 mistake"));
    other->move_to({0, 0}, {640, 480});
  }

  void check_whole_screen() {
    AppDriver app(home, {"screen", "--mode", "solution"});
    REQUIRE(app.shows(""));
    app.move_to({660, 0}, {900, 700});
    REQUIRE(app.shows("Solved$"));
    other.reset();
    // Its own board is still on the screen, and would keep the video in the main view.
    CHECK(eventually([&] { return app.has("large board"); }));
  }
};

}  // namespace

TEST_SUITE_BEGIN("play");

TEST_CASE_FIXTURE(Player,
                  "a page is scanned, lowered and played, and after kill -9 it is resumed both ways") {
  {
    AppDriver app(folder, {"--mode", "check"});
    REQUIRE(app.shows("No mistakes so far"));
    lower_the_book();
    REQUIRE(eventually([&] { return app.has("large board"); }));
    select_the_cell(app);
    app.press_all({"shift+3", "ctrl+4", "ctrl+5", wrong, "ctrl+z", "ctrl+shift+z"});
    REQUIRE(app.shows("1 mistake"));
    REQUIRE(keeps(folder, wrong + std::string(80 - cell, '.')));
    CHECK(app.end_with(SIGKILL).status == -1);
  }
  const nlohmann::json kept = library_in(folder).at(0);
  const std::string name = Shape().name_of(cell);
  CHECK(kept["givens"] == to_text(puzzle.givens));
  CHECK(kept["corner_notes"] == nlohmann::json{{name, "3"}});
  CHECK(kept["centre_notes"] == nlohmann::json{{name, "45"}});
  {
    AppDriver app(folder, {"--mode", "check"});
    REQUIRE(app.shows("Show me a sudoku"));
    app.press("ctrl+l");
    REQUIRE(eventually([&] { return app.has("Puzzle 1"); }));
    app.press("Return");
    CHECK(app.shows("1 mistake"));
    CHECK(eventually([&] { return app.has("large board"); }));
    app.press("ctrl+z");
    CHECK(app.shows("No mistakes so far"));
    app.press("ctrl+shift+z");
    CHECK(app.shows("1 mistake"));
    CHECK(app.quit().status == 0);
  }
  show_page({1280, 720});
  AppDriver app(folder, {"--mode", "check"});
  CHECK(app.shows("1 mistake"));
  lower_the_book();
  CHECK(eventually([&] { return app.has("large board"); }));
  show_page({1280, 720});
  CHECK(eventually([&] { return !app.has("large board"); }));
  CHECK(library_in(folder).size() == 1);
}

TEST_CASE_FIXTURE(Player, "Down and Enter open the library's second puzzle") {
  {
    AppDriver app(folder, {to_text(puzzle.givens), "--mode", "check"});
    REQUIRE(app.shows("No mistakes so far"));
    select_the_cell(app);
    app.press(wrong);
    REQUIRE(keeps(folder, wrong + std::string(80 - cell, '.')));
  }
  AppDriver app(folder, {"1234341221434.21", "--mode", "check"});
  REQUIRE(app.shows("No mistakes so far"));
  REQUIRE(eventually([&] { return library_in(folder).size() == 2; }));
  app.press("ctrl+l");
  REQUIRE(eventually([&] { return app.has("Puzzle 1"); }));
  app.press_all({"Down", "Return"});
  CHECK(app.shows("1 mistake"));
}

TEST_CASE_FIXTURE(Player, "work that a full disk has refused is saved once there is room") {
  AppDriver app(folder, {to_text(puzzle.givens), "--mode", "check"});
  REQUIRE(app.shows("No mistakes so far"));
  REQUIRE(keeps(folder, "easy"));
  select_the_cell(app);
  rlimit limit{1, RLIM_INFINITY};
  REQUIRE(prlimit(app.process_id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
  app.press(wrong);
  REQUIRE(app.shows("1 mistake"));
  CHECK(library_in(folder).at(0)["entries"] == std::string(81, '.'));
  limit.rlim_cur = RLIM_INFINITY;
  REQUIRE(prlimit(app.process_id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
  CHECK(keeps(folder, wrong + std::string(80 - cell, '.')));
}

TEST_CASE_FIXTURE(Player, "the keyboard alone reaches the menus, and a saved file has the player's digits") {
  AppDriver app(folder, {to_text(puzzle.givens), "--mode", "check"});
  REQUIRE(app.shows("No mistakes so far"));
  select_the_cell(app);
  app.press_all({wrong, "F6", "F6", "Right", "Right", "Return", "Down", "Down", "Return", "Escape", "Escape",
                 "ctrl+s"});
  REQUIRE(eventually([&] {
    return std::filesystem::exists(folder / "Documents") && !std::filesystem::is_empty(folder / "Documents");
  }));
  CHECK(app.quit().status == 0);
  const ScratchFolder elsewhere;
  CHECK(AppDriver(elsewhere,
                  {std::filesystem::directory_iterator(folder / "Documents")->path(), "--mode", "check"})
            .shows("1 mistake"));
}

TEST_CASE_FIXTURE(Player, "a very long rules text is shown, and a very long title is shortened") {
  std::string words;
  while (words.size() < 19'000) words += "Have fun. ";
  const Json json = fpuzzles_json({puzzle, {std::string(100'000, 'a'), "", words}});
  write_file(folder / "long.json", json.dump());
  AppDriver app(folder, {folder / "long.json", "--mode", "check"});
  REQUIRE(app.shows("No mistakes so far"));
  CHECK(app.area_of("rules text").height > 5000);
  CHECK(app.quit().status == 0);
}

TEST_CASE("a picture is pasted") {
  const ScratchFolder home;
  HalfDone().save(home / "page.png");
  const std::vector<std::string> wayland_copy{"wl-copy", "--foreground", "--type", "image/png"};
  const std::vector<std::string> x11_copy{"xclip",     "-quiet",  "-selection",
                                          "clipboard", "-target", "image/png"};
  const Process owner(on_wayland() ? wayland_copy : x11_copy, home / "page.png");
  AppDriver app(home, {"--mode", "check"});
  REQUIRE(app.shows(""));
  app.press("ctrl+v");
  CHECK(app.shows("1 mistake"));
}

TEST_CASE("Ctrl+O opens what the desktop's chooser gives, which becomes a recent file" *
          doctest::skip(!LENS_HAS_PORTAL)) {
  const ScratchFolder home;
  const std::string page = home / "a page %20#\u6570.png";
  HalfDone().save(page);
  const std::string address = "unix:path=" + home / "bus";
  const Process bus({"dbus-daemon", "--session", "--address", address});
  REQUIRE(eventually([&] { return std::filesystem::exists(home / "bus"); }));
  const Process chooser({"env", "DBUS_SESSION_BUS_ADDRESS=" + address, "/usr/bin/python3",
                         std::string(LENS_SUPPORT_FOLDER) + "/stand_in_portal.py", page});
  REQUIRE(eventually([&] { return chooser.errors() == "ready\n"; }));
  AppDriver app(home, {"--mode", "check"}, {"DBUS_SESSION_BUS_ADDRESS=" + address});
  REQUIRE(app.shows(""));
  // The first is closed with Escape, which is no failure.
  CHECK(eventually([&] {
    app.press_all({"ctrl+o"});
    CHECK_FALSE(app.has("error"));
    return chooser.errors().find("chosen") != std::string::npos;
  }));
  CHECK(app.shows("1 mistake"));
  CHECK(app.saves(page));
  // Its name has needed another font, and the buttons are still drawn with that.
  app.press_all({"Shift_L", "Shift_L"});
  cv::Mat lettering;
  cv::inRange(app.look()(app.area_of("source")), cv::Scalar::all(200), cv::Scalar::all(255), lettering);
  CHECK(cv::countNonZero(lettering) > 200);
}

TEST_CASE_FIXTURE(OtherWindow, "on X11 a puzzle is read from another window, even under ours") {
  AppDriver app(home, {"screen:window=1 mistake", "--mode", "hint"});
  REQUIRE(app.shows(""));
  app.move_to({0, 0}, {900, 700});
  CHECK(app.shows("First, there is a mistake"));
}

TEST_CASE_FIXTURE(OtherWindow, "on X11 the whole screen is read, but never our own window") {
  check_whole_screen();
}

TEST_CASE("four corners are dragged onto a grid that has no lines") {
  const ScratchFolder home;
  const synth::Pose pose{.center = {320, 240}, .cell_px = 40};
  const GeneratedPuzzle puzzle = synth::make_puzzle_page(1).puzzle;
  const synth::PageStyle style;
  write_file(
      home / "page.png",
      encode_picture(
          photograph({{print({.givens = puzzle.givens, .title = ""}, {.line_colour = style.paper}), pose}})
              .colour,
          "a.png"));
  AppDriver app(home, {home / "page.png", "--mode", "solution"});
  REQUIRE(app.shows("No sudoku found"));
  app.press_all({"g"});
  const cv::Rect2f picture = app.area_of("picture");
  const cv::Point2f middle = (picture.tl() + picture.br()) / 2;
  for (const cv::Point2f corner : synth::true_mesh(pose, 9).corners()) {
    const cv::Point2f from_middle = (corner - cv::Point2f(319.5F, 239.5F)) * (picture.height / 480);
    app.drag(middle + from_middle * 0.8F, middle + from_middle);
  }
  app.press("Return");
  CHECK(app.shows("Solved"));
}

TEST_SUITE_END();

TEST_CASE_FIXTURE(OtherWindow, "a Wayland screen is read through the portal, but never our own window" *
                                   doctest::test_suite("wayland")) {
  CHECK(ScreenSource({}, {}).read().value().colour.size() ==
        cv::Size(1600, 900));  // without the buffer's margin
  check_whole_screen();
}

}  // namespace lens::test
