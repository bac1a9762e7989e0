#pragma once

#include <functional>
#include <memory>

#include "formats/puzzle_text.hpp"
#include "media/frame_source.hpp"

namespace lens {

// Names a source without opening it.
struct SourceSpec {
  enum class Kind { kDemo, kCamera, kVideo, kPicture, kStream, kPuzzle };

  Kind kind = Kind::kDemo;
  std::string location;                      // a path or a URL
  cv::Size resolution = kDefaultResolution;  // asked of a camera
  std::string camera_name;                   // by which a camera is found again under another number
  int page = 1;                              // of a PDF
  std::shared_ptr<const StatedPuzzle> puzzle;
  int puzzle_count = 0;  // in the text that `puzzle` is the first of

  // A camera number, a device path, a stream URL, a puzzle as text or a link, or a file, which is told by its
  // content. Throws std::runtime_error for a puzzle that cannot be read.
  static SourceSpec parse(const std::string& text);
  static SourceSpec camera(const CameraInfo& camera, cv::Size resolution = kDefaultResolution);
  // One that came as text. It gives no frames.
  static SourceSpec of_puzzle(StatedPuzzle stated);
  // The first of `found`. Throws std::runtime_error with its error, if it has one.
  static SourceSpec of_first(std::vector<ParsedPuzzle> found);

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
