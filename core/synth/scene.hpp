#pragma once

#include "solve/generator.hpp"
#include "synth/optics.hpp"
#include "synth/view.hpp"

namespace lens::synth {

// A generated puzzle, printed in the built-in font.
struct PuzzlePage {
  GeneratedPuzzle puzzle;
  Page page;
};

PuzzlePage make_page(GeneratedPuzzle puzzle, std::uint32_t seed, const PageStyle& style = {},
                     int cell_px = 64);
// The same with a classic.
PuzzlePage make_puzzle_page(std::uint32_t seed, const PageStyle& style = {}, int cell_px = 64);

// The pose after `seconds` in an unsteady hand. `unsteadiness` is 1 for a calm one.
Pose hand_held(Pose pose, double seconds, float unsteadiness);

// The built-in demo: pages are held up, moved about and lowered again, one after the other.
class DemoScene {
 public:
  static constexpr double kSecondsPerPage = 7;
  static constexpr int kPageCount = 3;
  static constexpr double kSeconds = kPageCount * kSecondsPerPage;

  DemoScene();

  [[nodiscard]] cv::Mat render(double seconds) const;  // BGR, 720p
  [[nodiscard]] Pose pose_at(double seconds) const;
  [[nodiscard]] const PuzzlePage& page_at(double seconds) const;

 private:
  cv::Mat backdrop_;
  std::vector<PuzzlePage> pages_;
};

}  // namespace lens::synth
