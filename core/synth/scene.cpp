#include "synth/scene.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::synth {
namespace {

const cv::Size kDemoSize(1280, 720);

float ease(double share) {
  const auto t = static_cast<float>(std::clamp(share, 0.0, 1.0));
  return t * t * (3 - 2 * t);
}

}  // namespace

PuzzlePage make_page(GeneratedPuzzle puzzle, std::uint32_t seed, const PageStyle& style, int cell_px) {
  Typeface typeface(FontWeight::kBold);
  Dice dice(seed);
  Page page = print_page(
      {.givens = puzzle.givens, .title = "SUDOKU  No. " + std::to_string(seed), .layout = puzzle.layout},
      style, typeface, cell_px, dice);
  return {std::move(puzzle), std::move(page)};
}

PuzzlePage make_puzzle_page(std::uint32_t seed, const PageStyle& style, int cell_px) {
  constexpr int kGivens = 30;
  return make_page(generate_puzzle(Layout(), seed, kGivens), seed, style, cell_px);
}

Pose hand_held(Pose pose, double seconds, float unsteadiness) {
  const auto wave = [&](double hertz, double phase) {
    return unsteadiness * static_cast<float>(std::sin(2 * CV_PI * hertz * seconds + phase));
  };
  pose.center += cv::Point2f(wave(0.31, 0) + 0.2F * wave(2.3, 1), wave(0.23, 2) + 0.2F * wave(3.1, 4)) *
                 (0.16F * pose.cell_px);
  pose.roll += wave(0.27, 3) + 0.15F * wave(1.9, 5);
  pose.tilt += 1.5F * wave(0.19, 1);
  return pose;
}

DemoScene::DemoScene() {
  Dice dice(4);
  backdrop_ = backdrop(kDemoSize, dice);
  const PageStyle paperback;
  const PageStyle newspaper{.paper = {208, 218, 222},
                            .shade = {184, 194, 198},
                            .shading = Shading::kBoxes,
                            .show_through = 0.06F,
                            .body_text = true};
  const PageStyle magazine{
      .paper = {240, 242, 240}, .box_line = 0.08F, .border_line = 0.1F, .digit_height = 0.62F};
  const std::array clues = {&kinds::thermo(), &kinds::whispers()};
  pages_ = {make_puzzle_page(1, paperback), make_puzzle_page(2, newspaper),
            make_page(generate_variant(Layout(), clues, 3, 8), 3, magazine)};
}

const PuzzlePage& DemoScene::page_at(double seconds) const {
  return pages_[static_cast<std::size_t>(seconds / kSecondsPerPage) % pages_.size()];
}

Pose DemoScene::pose_at(double seconds) const {
  const double age = std::fmod(seconds, kSecondsPerPage);
  const float raised = ease(age / 0.9) * ease((kSecondsPerPage - age) / 0.7);
  const auto sway = [&](double turns) {
    return static_cast<float>(std::sin(2 * CV_PI * turns * seconds / kSeconds));
  };
  const Pose pose{.center = {640 + 110 * sway(4), 370 + 800 * (1 - raised)},
                  .cell_px = 52 + 5 * sway(5),
                  .roll = 12 * sway(5) + 14 * (1 - raised),
                  .tilt = 20 + 10 * sway(7),
                  .tilt_axis = 70 * sway(2),
                  .curl = 0.3F + 0.3F * sway(6)};
  return hand_held(pose, seconds, 1);
}

cv::Mat DemoScene::render(double seconds) const {
  cv::Mat frame = backdrop_.clone();
  place_page(page_at(seconds).page, pose_at(seconds), frame);
  return frame;
}

}  // namespace lens::synth
