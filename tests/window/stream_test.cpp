#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/json_lines.hpp"
#include "support/playback.hpp"
#include "support/staging.hpp"
#include "support/stream_server.hpp"
#include "window/driver.hpp"

namespace lens::test {
namespace {

struct Phone {
  ScratchFolder home;
  StreamServer server{
      encode_picture(photograph({{synth::make_puzzle_page(1).page, kHeldUp}}).colour, "a.jpg")};
};

// The puzzle as a picture or a clip, by the name's extension.
struct Served {
  ScratchFolder home;
  std::optional<Process> server;

  std::string serve(const std::string& protocol, const std::string& name) {
    write_file(home / "page.png",
               encode_picture(photograph({{synth::make_puzzle_page(1).page, kHeldUp}}).colour, "a.png"));
    if (name != "page.png")
      ffmpeg({"-loop", "1", "-t", "2", "-i", home / "page.png", "-g", "5", "-movflags", "faststart",
              home / name});
    server.emplace(std::vector<std::string>{"python3", std::string(LENS_SUPPORT_FOLDER) + "/servers.py",
                                            protocol, home / name});
    REQUIRE(eventually([&] { return server->errors().ends_with('\n'); }));
    return server->errors().substr(0, server->errors().find('\n'));
  }
};

}  // namespace

TEST_SUITE_BEGIN("stream");

TEST_CASE_FIXTURE(Phone,
                  "a stream is solved and taken up again, and its password is neither shown nor stored") {
  AppDriver app(home, {server.url()});
  REQUIRE(app.shows("Choose Play"));
  app.press("o");
  REQUIRE(app.shows("Solved"));
  const std::string command = read_file("/proc/" + std::to_string(app.process_id()) + "/cmdline");
  CHECK(command.find(server.address()) != std::string::npos);

  server.state = StreamServer::State::kHangingUp;
  CHECK(app.shows(server.address() + ": "));
  server.state = StreamServer::State::kSending;
  CHECK(app.shows("Solved"));
  server.state = StreamServer::State::kStalled;
  CHECK(app.shows("Waiting for the picture"));
  const Finished run = app.quit();
  CHECK(run.status == 0);
  const std::string told =
      command + run.out + run.err + read_file(home / ".config/sudoku-lens/settings.json");
  CHECK(told.find(StreamServer::kPassword) == std::string::npos);
}

TEST_CASE_FIXTURE(Phone, "a wrong password is named as the cause") {
  const Finished run = AppDriver(home, {server.url("guess")}).wait();
  CHECK(run.status == 2);
  CHECK(run.err == "sudoku-lens: " + server.address() +
                       ": the user name or password is missing or wrong; write it as NAME:PASSWORD@HOST\n");
}

TEST_CASE_FIXTURE(Phone, "the frames of an MJPEG stream are timed as they come") {
  server.frame_ms = 250;
  Process run({program(), "video", server.url(), "--out", home / "out.mp4"});
  REQUIRE(eventually([&] { return play(home / "out.mp4").frame_seconds.size() >= 9; }));
  // Counted at 25 frames a second, they would span 0.32 s.
  CHECK(play(home / "out.mp4").frame_seconds.at(8) > 0.8);
}

TEST_CASE_FIXTURE(Served, "RTSP falls back to TCP") {
  CHECK(run_lens({"video", serve("rtsp", "clip.ts")}).out.find(": solved") != std::string::npos);
}

TEST_CASE_FIXTURE(Served, "a video's URL ends as its file does") {
  const Finished run = run_lens({"video", serve("http", "clip.mp4"), "--json"});
  CHECK(run.status == 0);
  CHECK(run.err == "");
  CHECK(lines_of(run).size() == 50);
}

TEST_CASE_FIXTURE(Served, "a picture's URL is fetched once") {
  AppDriver app(home, {serve("http", "page.png"), "--mode", "solution"});
  REQUIRE(app.shows("Solved"));
  app.press_all(
      std::vector<std::string>(8, "Shift_L"));  // two seconds, in which a stream would be tried again
  CHECK(app.shows("Solved"));
  CHECK(std::ranges::count(server->errors(), '\n') == 2);
}

TEST_SUITE_END();

}  // namespace lens::test
