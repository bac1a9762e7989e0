#pragma once

#include <functional>
#include <memory>

#include "media/frame_source.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

// Names a source without opening it.
struct SourceSpec {
  enum class Kind { kDemo, kCamera, kVideo, kPicture, kStream, kPuzzle };

  Kind kind = Kind::kDemo;
  std::string location;                      // a path or a URL
  cv::Size resolution = kDefaultResolution;  // asked of a camera
  std::string camera_name;                   // by which a camera is found again under another number
  int page = 1;                              // of a PDF
  std::shared_ptr<const Puzzle> puzzle;

  // A camera number, a device path, a stream URL, or a file, which is told by its content.
  static SourceSpec parse(const std::string& text);
  static SourceSpec camera(const CameraInfo& camera, cv::Size resolution = kDefaultResolution);
  // One that came as text. It gives no frames.
  static SourceSpec of_puzzle(Puzzle puzzle);

  // For the user to read; it holds no password.
  [[nodiscard]] std::string title() const;
  [[nodiscard]] bool is_live() const { return kind == Kind::kCamera || kind == Kind::kStream; }
  [[nodiscard]] bool is_still() const { return kind == Kind::kPicture || kind == Kind::kPuzzle; }
  [[nodiscard]] bool is_playable() const { return kind == Kind::kVideo || kind == Kind::kDemo; }
};

// Throws std::runtime_error with the cause.
std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop);

using SourceOpener = std::function<std::unique_ptr<FrameSource>(const SourceSpec&, const std::stop_token&)>;

}  // namespace lens
