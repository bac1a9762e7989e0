#include "media/camera.hpp"

#include "window/fake_camera.hpp"

namespace lens::test {

TEST_SUITE_BEGIN("camera");

TEST_CASE_FIXTURE(FakeCamera, "cameras are listed by name without their metadata nodes") {
  CHECK(AppDriver(folder, {"cameras", "--json"}).wait().out ==
        "{\"index\":0,\"path\":\"/dev/video0\",\"name\":\"Fake Webcam\"}\n");
}

TEST_CASE_FIXTURE(FakeCamera,
                  "the first camera is opened as MJPG at 720p and is found again under another number") {
  AppDriver app(folder, {"--mode", "solution"});
  REQUIRE(app.shows("Solved"));
  CHECK(read_file(folder / "log") == "MJPG 1280x720\n");
  set("unplugged");
  CHECK(app.shows("/dev/video0: the camera is disconnected"));
  set("moved");
  clear("unplugged");
  CHECK(app.shows("Solved"));
  CHECK(app.quit().status == 0);
}

TEST_CASE_FIXTURE(FakeCamera, "an infrared camera that is listed first is marked and passed over") {
  set("infrared");
  CHECK(run_lens({"cameras"}).out == "0  /dev/video0  Fake Webcam (infrared)\n2  /dev/video2  Fake Webcam\n");
  AppDriver app(folder, {"--mode", "solution"});
  CHECK(app.shows("Solved"));
  CHECK(read_file(folder / "log") == "MJPG 1280x720\n");
}

TEST_CASE_FIXTURE(FakeCamera, "the demo gives way to a camera that is plugged in after the start") {
  set("unplugged");
  AppDriver app(folder, {"--mode", "solution"});
  REQUIRE(app.shows(""));
  clear("unplugged");
  CHECK(logs("MJPG 1280x720"));
}

TEST_CASE_FIXTURE(FakeCamera, "cameras with odd sizes and with YUYV alone give their whole picture") {
  for (const bool has_jpeg : {true, false}) {
    const cv::Size size(has_jpeg ? 701 : 702, 459);
    const cv::Mat picture = show_page(size);
    set("size", std::to_string(size.width) + ' ' + std::to_string(size.height));
    if (!has_jpeg) set("only", "YUYV");
    Camera camera("/dev/video0", "", {1280, 720}, {});
    const cv::Mat seen = camera.read().value().colour;
    REQUIRE(seen.size() == size);
    CHECK(cv::PSNR(seen, picture) > 32);
    CHECK(camera.controls().resolutions == std::vector{size});
  }
  CHECK(read_file(folder / "log") == "MJPG 701x459\nYUYV 702x459\n");
}

TEST_CASE_FIXTURE(FakeCamera,
                  "uncompressed frames keep their colours and rows, and a short one is passed over") {
  const cv::Mat picture = show_page({1280, 720});
  set("padded");
  for (const auto& [format, filters] : {std::pair{"YUYV", "format=yuv444p,pad=1312,format=yuyv422"},
                                        {"UYVY", "format=yuv444p,pad=1312,format=uyvy422"},
                                        {"NV12", "format=yuv444p,pad=1344,format=nv12"},
                                        {"NV21", "format=yuv444p,pad=1344,format=nv21"}}) {
    set("only", format);
    send_raw(filters);
    set("damaged", std::string(500'000, '\0'));
    Camera camera("/dev/video0", "", {1280, 720}, {});
    for (int count = 0; count < 3; ++count)
      CHECK_MESSAGE(cv::PSNR(camera.read().value().colour, picture) > 32, std::string(format));
  }
}

TEST_CASE_FIXTURE(FakeCamera, "YUYV is taken when it alone has 720p, and when no JPEG is whole") {
  set("small-jpeg");
  CHECK(Camera("/dev/video0", "", {1280, 720}, {}).read().value().colour.cols == 1280);
  clear("small-jpeg");
  set("frame.jpg", "broken");
  CHECK(Camera("/dev/video0", "", {1280, 720}, {}).read().value().colour.cols == 1280);
  CHECK(read_file(folder / "log") == "YUYV 1280x720\nMJPG 1280x720\nYUYV 1280x720\n");
}

TEST_CASE_FIXTURE(
    FakeCamera,
    "a media controller's nodes are no cameras, and one that cannot stream gives way to the next") {
  set("wired");
  CHECK(run_lens({"cameras"}).out == "2  /dev/video2  Fake Webcam\n");
  clear("wired");
  set("dead");
  CHECK(AppDriver(folder, {"--mode", "solution"}).shows("Solved"));
}

TEST_CASE_FIXTURE(FakeCamera, "the focus is put back when a signal ends the program") {
  for (const int signal : {SIGTERM, SIGQUIT}) {
    clear("log");
    AppDriver app(folder, {"0", "--mode", "solution"});
    REQUIRE(app.shows("Solved"));
    app.click("source");
    app.click("Focus", {0.3F, 0.5F});
    REQUIRE(logs("focus "));
    REQUIRE_FALSE(read_file(folder / "log").ends_with("focus 7\n"));
    app.end_with(signal);
    CHECK(read_file(folder / "log").ends_with("focus 7\n"));
  }
}

TEST_CASE_FIXTURE(FakeCamera, "damaged frames are passed over and a missing end marker is no damage") {
  const cv::Mat picture = show_page({1280, 720});
  const std::string other = encode_picture(~picture, "a.jpg");
  const std::string whole = read_file(folder / "frame.jpg");
  set("frame.jpg", whole.substr(0, whole.size() - 2));
  Camera camera("/dev/video0", "", {1280, 720}, {});
  for (const std::string& damage : {other.substr(0, other.size() / 2), other.substr(100), std::string()}) {
    set("damaged", damage);
    for (int count = 0; count < 4; ++count) CHECK(cv::PSNR(camera.read().value().colour, picture) > 32);
  }
}

TEST_CASE_FIXTURE(FakeCamera, "the window says why a camera cannot be used and takes it up once it can") {
  set("denied");
  set("busy");
  AppDriver app(folder, {"--mode", "solution"});
  CHECK(app.shows("no permission to use the camera; join the group `video`"));
  clear("denied");
  CHECK(app.shows("the camera is busy"));
  clear("busy");
  CHECK(app.shows("Solved"));
  set("stalled");
  CHECK(app.shows("Waiting for the picture"));
  CHECK(app.shows("the camera has stopped sending pictures"));
  clear("stalled");
  CHECK(app.shows("Solved"));
  CHECK(app.quit().status == 0);
}

TEST_CASE_FIXTURE(FakeCamera, "the window opens and quits while a read never returns") {
  set("stalled");
  AppDriver app(folder, {"0"}, {"OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT=100000"});
  REQUIRE(app.shows("Opening /dev/video0"));
  REQUIRE(logs("MJPG"));
  CHECK(app.quit().status == 0);
}

TEST_CASE_FIXTURE(FakeCamera, "the source menu sets the focus and the resolution") {
  AppDriver app(folder, {"0", "--mode", "solution"});
  REQUIRE(app.shows("Solved"));
  app.click("source");
  app.click("Focus", {0.3F, 0.5F});
  CHECK(logs("focus "));
  app.click("Resolution", {0.3F, 0.5F});
  app.click("640 \u00D7 480");
  CHECK(logs("MJPG 640x480"));
  CHECK(logs("focus 7\n"));             // as it was before
  app.click("picture", {0.9F, 0.05F});  // closes the menu
  CHECK(app.quit().status == 0);

  std::filesystem::remove(folder / "log");
  AppDriver next_run(folder, {});
  REQUIRE(next_run.shows("Choose Play"));
  CHECK(read_file(folder / "log") == "MJPG 640x480\n");
}

TEST_CASE_FIXTURE(FakeCamera, "a camera that cannot be used gets one line and status 2") {
  set("busy");
  const Finished busy = AppDriver(folder, {"0"}).wait();
  CHECK(busy.status == 2);
  CHECK(busy.err == "sudoku-lens: /dev/video0: the camera is busy; close the other program that uses it\n");
  const Finished metadata = AppDriver(folder, {"1"}).wait();
  CHECK(metadata.status == 2);
  CHECK(metadata.err == "sudoku-lens: /dev/video1: it is not a camera that captures video\n");
}

TEST_SUITE_END();

}  // namespace lens::test
