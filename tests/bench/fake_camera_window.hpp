#pragma once

#include <fmt/format.h>

#include <chrono>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/process.hpp"

namespace lens::bench {

inline double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The window on a fake camera that sees `frame`, with the user's own files left alone.
inline std::vector<std::string> camera_command(const test::ScratchFolder& folder, const cv::Mat& frame) {
  write_file(folder / "frame.jpg", encode_picture(frame, "a.jpg"));
  return {"env",
          fmt::format("LD_PRELOAD={}", LENS_FAKE_CAMERA_LIBRARY),
          "LENS_FAKE_CAMERA=" + folder / "",
          "XDG_CONFIG_HOME=" + folder / "config",
          "XDG_DATA_HOME=" + folder / "data",
          test::program(),
          "0",
          "--mode",
          "solution"};
}

}  // namespace lens::bench
