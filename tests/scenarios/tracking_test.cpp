#include <doctest/doctest.h>

#include <functional>

#include "media/frame_source.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "vision/statistics.hpp"

namespace lens::test {
namespace {

using synth::Pose;

// Films a page along `path`, with the blur of an exposure of `shutter` frames. From the second frame on it
// must show its solution under one id. Returns the 95th percentile of the digits' error, in cells.
float follow(int frames, const std::function<Pose(float)>& path, float shutter = 0,
             const std::function<void(int, cv::Mat&)>& interfere = {}) {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  OfflineRunner runner;
  std::vector<float> errors;
  for (int index = 0; index < frames; ++index) {
    const Pose pose = path(static_cast<float>(index));
    const cv::Point2f streak =
        (pose.center - path(static_cast<float>(index) - 1).center) * (index == 0 ? 0 : shutter);
    Frame frame = film({{page.page, pose}}, index, {.defocus_px = 0.6F, .motion_px = streak, .noise = 2});
    if (interfere) {
      interfere(index, frame.colour);
      frame.grey = frame_from_bgr(frame.colour).grey;
    }
    const Snapshot snapshot = runner.step(frame);
    if (index == 0) continue;
    INFO("frame ", index);
    REQUIRE(answer_of(snapshot) == to_text(page.puzzle.solution));
    REQUIRE(snapshot.grids[0].id == 1);
    const std::vector<float> now = center_errors(snapshot.grids[0].lines.mesh, pose);
    errors.insert(errors.end(), now.begin(), now.end());
  }
  return quantile(errors, 0.95F);
}

}  // namespace

TEST_CASE("the overlay sits within 1% of a cell in a calm hand") {
  CHECK(follow(40, [](float frame) { return synth::hand_held(kHeldUp, frame / 30, 1); }) < 0.01F);
}

TEST_CASE("the lock holds through a full turn with tilt and zoom") {
  CHECK(follow(60, [](float frame) {
          return Pose{{320, 240}, 30 + 5 * std::sin(frame / 8), 6 * frame, frame / 2};
        }) < 0.02F);
}

TEST_CASE("the lock holds through fast and blurred shaking") {
  const auto path = [](float frame) {
    return Pose{{320 + 50 * std::sin(frame * 0.7F), 240 + 25 * std::sin(frame * 0.9F)},
                36,
                4 * std::sin(frame * 0.6F)};
  };
  CHECK(follow(50, path, 0.35F) < 0.04F);
}

TEST_CASE("small digits that motion smears are not taken for another page") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1, {.digit_height = 0.4F, .digit_spread = -1});
  OfflineRunner runner;
  runner.step(film({{page.page, kHeldUp}}, 0));
  long index = 1;
  for (const cv::Point2f streak : {cv::Point2f(14, 0), {0, 14}, {11, 11}, {-12, 6}}) {
    CHECK(answer_of(runner.step(film({{page.page, kHeldUp}}, index++,
                                     {.defocus_px = 0.8F, .motion_px = streak, .noise = 2}))) ==
          to_text(page.puzzle.solution));
  }
}

TEST_CASE("the mesh bends with the page") {
  CHECK(follow(50, [](float frame) {
          return Pose{.center = {320, 240}, .cell_px = 38, .curl = std::sin(frame / 6)};
        }) < 0.04F);
}

TEST_CASE("the lock holds with half of the grid out of the frame") {
  CHECK(follow(50, [](float frame) { return Pose{{320 - 320 * std::sin(frame / 16), 240}, 38, 3}; }) < 0.03F);
}

TEST_CASE("the lock holds under a hand") {
  const auto hand = [](int frame, cv::Mat& bgr) {
    for (int finger = 0; finger < 3; ++finger)
      synth::place_finger(cv::Point(frame * 12 - 160 + finger * 44, 130), 42, bgr);
  };
  CHECK(follow(
            50, [](float frame) { return synth::hand_held(kHeldUp, frame / 30, 2); }, 0, hand) < 0.03F);
}

TEST_CASE("four grids are followed at once under stable ids") {
  std::vector<synth::PuzzlePage> pages;
  for (std::uint32_t seed = 1; seed <= 4; ++seed) pages.push_back(synth::make_puzzle_page(seed));
  OfflineRunner runner;
  std::map<std::string, int> ids;
  for (int index = 0; index < 20; ++index) {
    std::vector<Placed> placed;
    placed.reserve(pages.size());
    for (int i = 0; i < 4; ++i)
      placed.push_back({pages[i].page, synth::hand_held({cv::Point(200 + i % 2 * 390, 190 + i / 2 * 380), 28},
                                                        index / 30.0 + i, 2)});
    const Snapshot snapshot = runner.step(film(placed, index, {.noise = 2}, {790, 760}));
    for (const GridView& grid : snapshot.grids) {
      if (index == 0) break;
      REQUIRE(grid.status() == Status::kSolved);
      CHECK(ids.try_emplace(to_text(grid.reading->verdict.solution), grid.id).first->second == grid.id);
    }
    CHECK(snapshot.grids.size() == 4);
  }
  for (const synth::PuzzlePage& page : pages) CHECK(ids.contains(to_text(page.puzzle.solution)));
}

TEST_CASE("a puzzle is read over frames of which none shows it all") {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 3, 0);
  const synth::Page page = print({.givens = puzzle.givens});
  OfflineRunner runner;
  Snapshot snapshot;
  for (int index = 0; index < 16; ++index) {
    cv::Mat bgr = film({{page, kHeldUp}}, index).colour;
    synth::place_finger(cv::Point(180 + 12 * index, 130), 75, bgr);
    Frame frame = frame_from_bgr(bgr);
    frame.index = index;
    snapshot = runner.step(frame);
    frame.still = true;
    if (index % 3 == 0) CHECK(answer_of(OfflineRunner().scan(frame)) == "uncertain");
  }
  CHECK(answer_of(snapshot) == to_text(puzzle.solution));
}

TEST_CASE("the solution fades in once and then stays") {
  const synth::PuzzlePage page = synth::make_puzzle_page(1);
  OfflineRunner runner;
  std::vector<float> opacities;
  opacities.reserve(10);
  for (int index = 0; index < 10; ++index)
    opacities.push_back(runner.step(film({{page.page, kHeldUp}}, index)).grids.at(0).opacity);
  CHECK(std::ranges::is_sorted(opacities));
  CHECK(opacities[1] > 0);
  CHECK(opacities[1] < 0.5F);
  CHECK(opacities[5] == 1);
}

}  // namespace lens::test
