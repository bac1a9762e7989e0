#include "support/pointing.hpp"

#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "synth/obstacles.hpp"
#include "vision/imgproc.hpp"
#include "vision/track/fingertip.hpp"

namespace lens::test {
namespace {

// The synthesizer's are a few cells long, so the rest of the finger and the hand are more of the same.
void reach_in(synth::Obstacle obstacle, int seed, cv::Point2f tip, cv::Point2f away, float cell_px,
              cv::Mat& frame) {
  constexpr int kPieces = 18;
  cv::Mat no_truth;
  for (int piece = kPieces - 1; piece >= 0; --piece) {
    synth::Dice same_look(seed);
    synth::place_obstacle(obstacle, tip + away * (0.7F * cell_px * static_cast<float>(piece)), away, cell_px,
                          same_look, frame, no_truth);
  }
}

}  // namespace

Pointing point_at_a_page(int seed, bool rests) {
  constexpr int kFrameStep = 3;  // of a 30 fps video
  constexpr double kBareSeconds = 0.5;
  synth::Dice dice(seed + 1'000'000);
  const synth::PuzzlePage sheet = synth::make_puzzle_page(seed);
  Pointing pointing{dice.below(81)};
  while (sheet.puzzle.givens[pointing.aimed_at] != 0) pointing.aimed_at = dice.below(81);
  const cv::Point2f aim = cv::Point2f(cv::Point(pointing.aimed_at % 9, pointing.aimed_at / 9)) +
                          cv::Point2f(dice.between(0.35F, 0.65F), dice.between(0.35F, 0.65F));
  const float angle = dice.between(-1, 1);
  const cv::Point2f away(std::sin(angle), std::cos(angle));
  pointing.is_pen = !dice.chance(0.7F);
  const synth::Obstacle obstacle = pointing.is_pen ? synth::Obstacle::kPen : synth::Obstacle::kFinger;
  const synth::Pose held{{320, 240}, dice.between(32, 44), dice.between(-8, 8), dice.between(0, 20)};
  const double reach_seconds = dice.between(0.5F, 1.2F);
  const double rest_seconds = rests ? 1.5 : 0;
  OfflineRunner runner;
  FingertipWatch watch;
  for (int index = 0; index < 30 * (kBareSeconds + 2 * reach_seconds + rest_seconds); index += kFrameStep) {
    const double time = index / 30.0;
    const synth::Pose pose = synth::hand_held(held, time, 1);
    Frame frame = photograph({{sheet.page, pose}});
    const double arrival = kBareSeconds + reach_seconds;
    const double left = std::max({arrival - time, time - arrival - rest_seconds, 0.0}) / reach_seconds;
    // A finger touches with its pad, a little behind its end.
    const float overreach = pointing.is_pen ? 0 : 0.25F;
    const cv::Point2f tip = aim + away * (static_cast<float>(11 * left * (0.5 + 0.5 * left)) - overreach) +
                            dice.normal_point(0.03F);
    reach_in(obstacle, seed, synth::true_position(pose, 9, tip), away, pose.cell_px, frame.colour);
    cv::cvtColor(frame.colour, frame.grey, cv::COLOR_BGR2GRAY);
    frame.still = false;
    frame.index = index / kFrameStep;
    frame.time = time;
    const Snapshot snapshot = runner.step(frame);
    if (snapshot.grids.empty()) continue;
    if (const std::optional<cv::Point> square =
            watch.follow(frame.colour, snapshot.grids[0].lines.mesh, time))
      pointing.selected.push_back(square->y * 9 + square->x);
  }
  return pointing;
}

}  // namespace lens::test
