#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "media/frame_source.hpp"
#include "overlay/compose.hpp"
#include "overlay/cpu_painter.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "vision/rectify.hpp"

namespace lens::test {
namespace {

cv::Mat painted(const Snapshot& snapshot, const ComposeOptions& options = {}) {
  return CpuPainter().paint(snapshot.frame.colour, compose(snapshot, options)).clone();
}

// Nonzero where the overlay changed the frame visibly.
cv::Mat inked(const Snapshot& snapshot) {
  cv::Mat change;
  cv::absdiff(painted(snapshot), snapshot.frame.colour, change);
  cv::extractChannel(change.clone(), change, 2);
  return change > 12;
}

// Ink and its steepest edge in the middle of the cells that are given or not, per cell and in the red
// channel.
std::pair<double, double> ink_and_edge(const Snapshot& snapshot, const Board& givens, bool of_givens) {
  cv::Mat red;
  cv::extractChannel(painted(snapshot), red, 2);
  Pyramid pyramid(red);
  const cv::Mat flat = rectify(pyramid, snapshot.grids.at(0).lines.mesh, 32);
  cv::Scalar sum;
  for (int cell = 0; cell < 81; ++cell) {
    if ((givens[cell] != 0) != of_givens) continue;
    const cv::Rect middle(cell % 9 * 32 + 4, cell / 9 * 32 + 4, 24, 24);
    double darkest = 0;
    double paper = 0;
    cv::minMaxLoc(flat(middle), &darkest, &paper);
    sum += cv::Scalar((paper - cv::mean(flat(middle))[0]) / (paper - darkest),
                      cv::norm(flat(middle), flat(middle + cv::Point(1, 0)), cv::NORM_INF), 1);
  }
  return {sum[0] / sum[2], sum[1] / sum[2]};
}

}  // namespace

TEST_CASE("the solution is printed in the empty cells of a bent page") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  synth::Pose pose = kHeldUp;
  pose.curl = 0.7F;
  pose.roll = 130;
  pose.cell_px = 33;
  const Snapshot snapshot = OfflineRunner().scan(photograph({{page.page, pose}}));
  const GridMesh truth = synth::true_mesh(pose, 9);
  CHECK(digits_in(painted(snapshot), truth) == to_text(page.puzzle.solution));
  const GridMesh flipped =
      truth.mapped([](cv::Point2f point) { return cv::Point2f(639 - point.x, point.y); });
  CHECK(digits_in(painted(snapshot, {.flipped = true}), flipped) == to_text(page.puzzle.solution));
}

TEST_CASE("the digits match the size and weight of the print") {
  for (const synth::PageStyle& style : {synth::PageStyle{.digit_height = 0.44F, .digit_spread = -0.9F},
                                        synth::PageStyle{.digit_height = 0.68F, .digit_spread = 0.9F}}) {
    const synth::PuzzlePage page = synth::make_puzzle_page(2, style);
    const Snapshot snapshot = OfflineRunner().scan(photograph({{page.page, kHeldUp}}, {.defocus_px = 0.6F}));
    CHECK(std::abs(snapshot.grids.at(0).reading->seen.print.style.digit_height - style.digit_height) <
          0.035F);
    const double ratio = ink_and_edge(snapshot, page.puzzle.givens, false).first /
                         ink_and_edge(snapshot, page.puzzle.givens, true).first;
    CHECK(ratio > 0.88);
    CHECK(ratio < 1.12);
  }
}

TEST_CASE("the digits blur with the page") {
  const synth::PuzzlePage page = synth::make_puzzle_page(2);
  OfflineRunner runner;
  Snapshot snapshot;
  for (int index = 0; index < 8; ++index)
    snapshot = runner.step(film({{page.page, kHeldUp}}, index, {.defocus_px = 0.6F}));
  const double sharp = ink_and_edge(snapshot, page.puzzle.givens, false).second;
  snapshot = runner.step(film({{page.page, kHeldUp}}, 8, {.defocus_px = 0.6F, .motion_px = {7, 0}}));
  const double blurred = ink_and_edge(snapshot, page.puzzle.givens, false).second;
  CHECK(blurred < 0.6 * sharp);
  CHECK(blurred > 0.6 * ink_and_edge(snapshot, page.puzzle.givens, true).second);
}

TEST_CASE("the ink takes the light of the page and is light on a dark screen") {
  const auto ink_colour = [](const synth::PageStyle& style, float exposure) {
    const Snapshot snapshot = OfflineRunner().scan(
        photograph({{synth::make_puzzle_page(1, style).page, kHeldUp}}, {.exposure = exposure}));
    return cv::mean(painted(snapshot), inked(snapshot));
  };
  const cv::Scalar lit = ink_colour({}, 1);
  CHECK(lit[0] > lit[2] + 80);
  CHECK(ink_colour({}, 0.4F)[0] == doctest::Approx(0.4 * lit[0]).epsilon(0.1));
  CHECK(ink_colour(
            {.paper = cv::Scalar::all(25), .ink = cv::Scalar::all(235), .line_colour = cv::Scalar::all(150)},
            1)[0] > 170);
}

TEST_CASE("a finger and a pen hide the digits behind them") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  OfflineRunner runner;
  Snapshot bare;
  for (int index = 0; index < 8; ++index) bare = runner.step(film({{page.page, kHeldUp}}, index));
  cv::Mat bgr = bare.frame.colour.clone();
  synth::place_finger({330, 200}, 50, bgr);
  cv::line(bgr, {100, 60}, {260, 300}, {30, 28, 28}, 12);
  cv::Mat in_front;
  cv::absdiff(bgr, bare.frame.colour, in_front);
  cv::extractChannel(in_front.clone(), in_front, 0);
  cv::erode(in_front > 40, in_front, cv::Mat());
  Frame frame = frame_from_bgr(bgr);
  frame.index = 8;
  frame.time = 1;

  const cv::Mat ink = inked(runner.step(frame));
  const int behind = cv::countNonZero(inked(bare) & in_front);
  REQUIRE(behind > 500);
  CHECK(cv::countNonZero(ink & in_front) < behind / 50);
  CHECK(cv::countNonZero(ink) > 0.9 * (cv::countNonZero(inked(bare)) - behind));
}

TEST_CASE("every debug overlay draws something of its own") {
  const Snapshot snapshot =
      OfflineRunner().scan(photograph({{synth::make_puzzle_page(1).page, kHeldUp}}), {true, true, true});
  for (const LayerInfo& info : kLayers) {
    INFO(std::string(info.name));
    CHECK(cv::norm(painted(snapshot, {LayerSet::from_names({std::string(info.name)})}), painted(snapshot),
                   cv::NORM_L1) > 1e5);
  }
  CHECK_THROWS_WITH(LayerSet::from_names({"mush"}), doctest::Contains("unknown overlay 'mush'"));
}

}  // namespace lens::test
