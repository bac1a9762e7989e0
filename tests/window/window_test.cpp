#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "support/picture_formats.hpp"
#include "support/staging.hpp"
#include "ui/gl/gl_context.hpp"
#include "window/driver.hpp"

namespace lens::test {
namespace {

int green_pixels(const cv::Mat& bgr) {
  cv::Mat green;
  cv::inRange(bgr, cv::Scalar(0, 150, 0), cv::Scalar(190, 255, 130), green);
  return cv::countNonZero(green);
}

void record_with_overlay(const std::vector<std::string>& flags) {
  const ScratchFolder home;
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  {
    VideoWriter clip(home / "clip.mp4");
    for (int index = 0; index < 90; ++index)
      clip.write(film({{page.page, kHeldUp}}, index % 2, {}).colour, index / 30.0);
  }
  std::vector<std::string> arguments = flags;
  arguments.insert(arguments.end(), {home / "clip.mp4", "--mode", "solution"});
  AppDriver app(home, arguments);
  REQUIRE(app.shows("Solved"));
  app.press("s");
  CHECK(green_pixels(load_picture(file_in(home / "Pictures")).colour) == 0);
  app.press("3");
  REQUIRE(app.saves("mesh"));
  app.press("r");
  const std::filesystem::path recording = file_in(home / "Videos");
  app.press("r");
  REQUIRE(app.reports("Recording saved as " + recording.string()));
  CHECK(app.quit().status == 0);

  VideoReader reader(recording, {});
  int annotated_frames = 0;
  for (int index = 0; const std::optional<Frame> frame = reader.read(); ++index) {
    REQUIRE(frame->colour.size() == kSmallFrame);
    if (index > 20 || green_pixels(frame->colour) < 2000) continue;
    annotated_frames += static_cast<int>(digits_in(frame->colour, synth::true_mesh(kHeldUp, 9)) ==
                                         to_text(page.puzzle.solution));
  }
  CHECK(annotated_frames >= 2);
}

}  // namespace

TEST_SUITE_BEGIN("window");

TEST_CASE("keys toggle an overlay and record a video with the solution in the right cells") {
  record_with_overlay({});
}

TEST_CASE("the basic window takes the same keys") {
  record_with_overlay({"--basic-window"});
}

TEST_CASE("without OpenGL 3.3 the basic window takes over") {
  const ScratchFolder home;
  AppDriver app(home, {"--demo"}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
  REQUIRE(app.shows("Solved"));
  const Finished run = app.quit();
  CHECK(run.status == 0);
  CHECK(run.err.find("OpenGL 3.3 is missing") != std::string::npos);
}

TEST_CASE("a printed digit changes only once the user has chosen to correct, on the video and on the board") {
  const ScratchFolder home;
  Board misprinted = synth::make_puzzle_page(1).puzzle.givens;
  const int printed = misprinted[40];
  misprinted[40] = synth::make_puzzle_page(1).puzzle.solution[40] % 9 + 1;
  write_file(home / "page.png",
             encode_picture(photograph({{print({.givens = misprinted}), kHeldUp}}).colour, "page.png"));

  AppDriver app(home, {home / "page.png", "--mode", "solution"});
  REQUIRE(app.shows("As printed"));
  for (const char* view : {"picture", "board"}) {
    app.click(view);
    app.press_all({std::to_string(printed)});
    CHECK(app.shows("As printed"));
    app.click("Correct the print");
    app.press(std::to_string(printed));
    REQUIRE(app.shows("Solved"));
    app.press("Escape");
    app.press("ctrl+z");
    REQUIRE(app.shows("As printed"));
  }
  CHECK(app.quit().status == 0);
}

TEST_CASE("a path typed into the source menu is opened and fires no hotkeys") {
  const ScratchFolder home;
  write_file(home / "q", encode_picture(photograph({}).colour, "a.png"));
  AppDriver app(home, {"--demo"});
  REQUIRE(app.shows("Solved"));
  app.click("source");
  REQUIRE(eventually([&] { return app.has("location"); }));
  for (const char* key : {"asciitilde", "slash", "q"}) app.press(key);
  app.click("Open");
  REQUIRE(app.shows("Choose Play"));  // the demo's mode does not carry over to the user's own picture
  app.press("o");
  CHECK(app.shows("No sudoku found in this picture"));

  write_file(home / "w",
             encode_picture(photograph({{synth::make_puzzle_page(1).page, kHeldUp}}).colour, "a.png"));
  app.click("source");
  REQUIRE(eventually([&] { return app.has("location"); }));
  for (const char* key : {"asciitilde", "slash", "w", "Return"}) app.tap(key);
  CHECK(app.shows("Solved"));
  CHECK(app.quit().status == 0);
}

TEST_CASE("the source menu says that a typed path is missing, until the path is edited") {
  const ScratchFolder home;
  AppDriver app(home, {"--demo"});
  REQUIRE(app.shows("Solved"));
  const auto shows_error = [&] { return app.has("no such file"); };
  app.click("source");
  REQUIRE(eventually([&] { return app.has("location"); }));
  CHECK_FALSE(shows_error());
  for (const char* key : {"x", "Return"}) app.press(key);
  CHECK(eventually(shows_error));
  CHECK(app.shows("Solved"));
  app.click("location");
  app.press("y");
  CHECK(eventually([&] { return !shows_error(); }));
  CHECK(app.close().status == 0);
}

TEST_CASE("the pages of a PDF are turned with keys") {
  const ScratchFolder home;
  write_file(home / "book.pdf", puzzle_pdf({"", to_text(synth::make_puzzle_page(1).puzzle.givens)}));
  AppDriver app(home, {home / "book.pdf", "--mode", "solution"});
  REQUIRE(app.shows("No sudoku found"));
  app.press("Next");
  CHECK(app.shows("Solved"));
  app.press("comma");
  CHECK(app.shows("No sudoku found"));
}

TEST_CASE("the window has its class and icon, a held key acts once, and letters work on a Russian layout") {
  const ScratchFolder home;
  AppDriver app(home, {to_text(synth::make_puzzle_page(1).puzzle.givens), "--mode", "solution"});
  REQUIRE(app.shows("Solved"));
  const std::string properties =
      Process({"xprop", "-id", app.window(), "-notype", "32c", "_NET_WM_ICON", "WM_CLASS"}).wait().out;
  CHECK(properties.find(R"(WM_CLASS = "sudoku-lens", "sudoku-lens")") != std::string::npos);
  CHECK(properties.starts_with("_NET_WM_ICON = 128, 128"));

  app.hold("s");
  file_in(home / "Pictures");
  CHECK(std::distance(std::filesystem::directory_iterator(home / "Pictures"), {}) == 1);

  REQUIRE(Process({"setxkbmap", "ru"}).wait().status == 0);
  app.press("45");  // the code of the key that has K on a US layout
  CHECK(app.shows("No mistakes so far"));
  Process({"setxkbmap", "us"}).wait();
}

TEST_CASE("full screen goes to the monitor with the most of the window") {
  CHECK(ui::most_overlapping({1800, 100, 800, 600}, {{0, 0, 1920, 1080}, {1920, 0, 1920, 1080}}) == 1);
}

TEST_SUITE_END();

}  // namespace lens::test
