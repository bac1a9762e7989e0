#include <sys/resource.h>

#include "support/playback.hpp"
#include "window/fake_camera.hpp"

namespace lens::test {
namespace {

struct Recording : FakeCamera {
  std::string file = folder / "kept.mp4";
  AppDriver app{folder, {"0", "--mode", "solution", "--record", file}};

  Recording() {
    REQUIRE(app.shows("Solved"));
    REQUIRE(grows_by(0.5));
  }

  [[nodiscard]] double seconds() const {
    const std::vector<double> times = play(file).frame_seconds;
    return times.empty() ? 0 : times.back();
  }
  [[nodiscard]] bool grows_by(double more) const {
    const double until = seconds() + more;
    return eventually([&] { return seconds() >= until; });
  }
  void check_saved(const Finished& run) const {
    CHECK(run.status == 0);
    CHECK(run.err.find("Recording saved as " + file) != std::string::npos);
    CHECK(play(file).errors == "");
    CHECK(seconds() >= 0.5);
  }
};

}  // namespace

TEST_SUITE_BEGIN("recording");

// How little is still unwritten at any moment is tested in unit/media/video_test.cpp.
TEST_CASE_FIXTURE(Recording, "a recording plays after kill -9") {
  const double before = seconds();
  CHECK(app.end_with(SIGKILL).status == -1);
  CHECK(seconds() >= before);
}

TEST_CASE_FIXTURE(Recording, "Ctrl-C saves the recording") {
  check_saved(app.end_with(SIGINT));
}

TEST_CASE_FIXTURE(Recording,
                  "a recording outlasts a change of size, an unplug and the closing of the window") {
  show_page({640, 480});
  CHECK(app.reports("The picture is now 640x480, and is fitted into the recording's 1280x720"));
  set("unplugged");
  CHECK(app.reports("The source has stopped"));
  CHECK(grows_by(0.5));
  check_saved(app.close());
}

TEST_CASE_FIXTURE(Recording, "a recording keeps real time when the frame rate drops") {
  set("slow");
  REQUIRE(grows_by(2.5));
  check_saved(app.quit());
  // Stamps by frame count would be a thirtieth of a second apart.
  const std::vector<double> times = play(file).frame_seconds;
  CHECK(times.back() - times.at(times.size() - 6) > 0.45);
}

TEST_CASE_FIXTURE(Recording, "a file that cannot grow ends the recording but not the program") {
  const rlim_t bytes = std::filesystem::file_size(file) + 1000;
  const rlimit limit{bytes, bytes};
  REQUIRE(prlimit(app.process_id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
  CHECK(app.reports("The recording has stopped: cannot write " + file));
  CHECK(app.shows("Solved"));
  CHECK(app.quit().status == 2);
  CHECK(play(file).errors == "");
  CHECK(seconds() >= 0.5);
}

TEST_SUITE_END();

}  // namespace lens::test
