#pragma once

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/staging.hpp"
#include "window/driver.hpp"

namespace lens::test {

// Works the camera of support/fake_camera.cpp, which is preloaded into the tests and all that they start.
struct FakeCamera {
  ScratchFolder folder;

  FakeCamera() {
    setenv("LENS_FAKE_CAMERA", folder.path().c_str(), 1);
    show_page({1280, 720});
  }
  ~FakeCamera() { unsetenv("LENS_FAKE_CAMERA"); }
  FakeCamera(const FakeCamera&) = delete;
  FakeCamera& operator=(const FakeCamera&) = delete;

  void set(const std::string& state, const std::string& content = "") const {
    write_file(folder / state, content);
  }
  void clear(const std::string& state) const { std::filesystem::remove(folder / state); }

  cv::Mat show_page(cv::Size size) const {
    const synth::Pose pose{cv::Point2f(size / 2), static_cast<float>(size.height) / 14};
    cv::Mat picture = photograph({{synth::make_puzzle_page(1).page, pose}}, {}, size).colour;
    set("frame.jpg", encode_picture(picture, "frame.jpg"));
    send_raw("format=yuyv422");
    return picture;
  }

  void send_raw(const std::string& filters) const {
    set("frame.raw",
        ffmpeg({"-i", folder / "frame.jpg", "-vf", "scale=out_range=tv," + filters, "-f", "rawvideo", "-"})
            .out);
  }

  [[nodiscard]] bool logs(const std::string& text) const {
    return eventually([&] {
      std::error_code missing;
      return std::filesystem::file_size(folder / "log", missing) > 0 && !missing &&
             read_file(folder / "log").find(text) != std::string::npos;
    });
  }
};

}  // namespace lens::test
