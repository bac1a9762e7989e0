#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "formats/puzzle_text.hpp"
#include "media/frame_source.hpp"

namespace lens {

struct PicturePage {
  std::filesystem::path file;
  int page = 1;
};

// Names a source without opening it.
struct SourceSpec {
  enum class Kind { kDemo, kCamera, kVideo, kPicture, kStream, kPuzzle, kScreen };

  Kind kind = Kind::kDemo;
  std::string location;                      // a path or a URL
  cv::Size resolution = kDefaultResolution;  // asked of a camera
  std::string camera_name;                   // by which a camera is found again under another number
  int page = 1;                              // of a PDF, a folder, or a text with several puzzles
  int page_count = 0;                        // 0 for a source without pages
  std::shared_ptr<const std::vector<ParsedPuzzle>> puzzles;
  std::shared_ptr<const Frame> pasted;                       // a picture without a file
  std::shared_ptr<const std::vector<PicturePage>> pictures;  // by page, if they are several files

  // A camera number, a device path, a stream URL, the screen, a puzzle as text or a link, a folder of
  // pictures, or a file, which is told by its content. It may read a long file. Throws std::runtime_error for
  // a puzzle that cannot be read.
  static SourceSpec parse(const std::string& text);
  // One after another, as pages.
  static SourceSpec of_pictures(const std::vector<std::filesystem::path>& files);
  static SourceSpec camera(const CameraInfo& camera, cv::Size resolution = kDefaultResolution);
  // Puzzles that came as text, which give no frames. Throws std::runtime_error with the first one's error, if
  // it has one.
  static SourceSpec of_puzzles(std::vector<ParsedPuzzle> found);
  static SourceSpec of_puzzle(StatedPuzzle stated) { return of_puzzles({{std::move(stated)}}); }

  // That on `page`; null unless it is text.
  [[nodiscard]] std::shared_ptr<const ParsedPuzzle> puzzle() const;
  [[nodiscard]] bool needs_fetching() const { return puzzles && !puzzle()->sudokupad_key.empty(); }
  // Waits for the network if that puzzle is a short link. Throws std::runtime_error with the cause.
  [[nodiscard]] SourceSpec with_link_fetched(const std::stop_token& stop = {}) const;
  // For the user to read; it holds no password.
  [[nodiscard]] std::string title() const;
  [[nodiscard]] bool is_live() const {
    return kind == Kind::kCamera || kind == Kind::kStream || kind == Kind::kScreen;
  }
  [[nodiscard]] bool is_still() const { return kind == Kind::kPicture || kind == Kind::kPuzzle; }
  [[nodiscard]] bool is_playable() const { return kind == Kind::kVideo || kind == Kind::kDemo; }
};

// Throws std::runtime_error with the cause.
std::unique_ptr<FrameSource> open_source(const SourceSpec& spec, const std::stop_token& stop);

using SourceOpener = std::function<std::unique_ptr<FrameSource>(const SourceSpec&, const std::stop_token&)>;

}  // namespace lens
