#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/staging.hpp"
#include "window/driver.hpp"

namespace lens::test {
namespace {

struct FakeCamera {
  ScratchFolder folder;
  std::vector<std::string> environment = {"LD_PRELOAD=" LENS_FAKE_CAMERA,
                                          "LENS_FAKE_CAMERA=" + folder.path().string()};

  FakeCamera() {
    const Frame frame = photograph({{synth::make_puzzle_page(1).page, {{640, 360}, 50}}}, {}, {1280, 720});
    write_file(folder / "frame.jpg", encode_picture(frame.colour, "frame.jpg"));
  }
  [[nodiscard]] bool logs(const std::string& text) const {
    return eventually([&] { return read_file(folder / "log").find(text) != std::string::npos; });
  }
};

}  // namespace

TEST_SUITE_BEGIN("camera");

TEST_CASE_FIXTURE(FakeCamera, "cameras are listed by name without their metadata nodes") {
  CHECK(AppDriver(folder, {"cameras", "--json"}, environment).wait().out ==
        "{\"index\":0,\"path\":\"/dev/video0\",\"name\":\"Fake Webcam\"}\n");
}

TEST_CASE_FIXTURE(FakeCamera,
                  "the first camera is opened as MJPG at 720p and is taken up again after an unplug") {
  AppDriver app(folder, {"--mode", "solution"}, environment);
  REQUIRE(app.shows("Solved"));
  CHECK(read_file(folder / "log") == "MJPG 1280x720\n");
  write_file(folder / "unplugged", "");
  CHECK(app.shows("/dev/video0: "));
  std::filesystem::remove(folder / "unplugged");
  CHECK(app.shows("Solved"));
  CHECK(app.quit().status == 0);
}

TEST_CASE_FIXTURE(FakeCamera, "the source menu sets the focus and the resolution") {
  AppDriver app(folder, {"0", "--mode", "solution"}, environment);
  REQUIRE(app.shows("Solved"));
  app.click(60, 23);
  app.click(150, 172);
  CHECK(logs("focus "));
  app.click(100, 133);
  app.click(100, 196);
  CHECK(logs("MJPG 640x480"));
  app.click(900, 60);  // closes the menu
  CHECK(app.quit().status == 0);

  std::filesystem::remove(folder / "log");
  AppDriver next_run(folder, {}, environment);
  REQUIRE(next_run.shows("Choose Check"));
  CHECK(read_file(folder / "log") == "MJPG 640x480\n");
}

TEST_CASE_FIXTURE(FakeCamera, "a camera that cannot be used gets one line and status 2") {
  write_file(folder / "busy", "");
  const Finished busy = AppDriver(folder, {"0"}, environment).wait();
  CHECK(busy.status == 2);
  CHECK(busy.err == "sudoku-lens: /dev/video0: the camera is busy; close the other program that uses it\n");
  const Finished metadata = AppDriver(folder, {"1"}, environment).wait();
  CHECK(metadata.status == 2);
  CHECK(metadata.err == "sudoku-lens: /dev/video1: it is not a camera that captures video\n");
}

TEST_SUITE_END();

}  // namespace lens::test
