#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "support/staging.hpp"
#include "vision/statistics.hpp"

namespace lens::test {
namespace {

std::vector<FoundGrid> grids_in(const cv::Mat& grey, SearchLog* log = nullptr) {
  Pyramid pyramid(grey);
  return search_thoroughly(pyramid, {}, log);
}

cv::Mat ruled_paper(int cells, int cell_px) {
  cv::Mat paper(kSmallFrame, CV_8U, 230);
  for (int line = 0; line <= cells; ++line) {
    const int at = 30 + line * cell_px;
    cv::line(paper, {at, 30}, {at, 30 + cells * cell_px}, 40, 2);
    cv::line(paper, {30, at}, {30 + cells * cell_px, at}, 40, 2);
  }
  return paper;
}

// Four rows of four keys with a digit each. The last column stands a little apart, as in many apps.
cv::Mat number_pad(int key_grey, int ground_grey, int key_px) {
  const int gap_px = key_px / 10;
  cv::Mat screen(kSmallFrame, CV_8U, ground_grey);
  Typeface typeface(FontWeight::kRegular);
  for (int key = 0; key < 16; ++key) {
    const cv::Point corner =
        cv::Point(key % 4, key / 4) * (key_px + gap_px) + cv::Point(key % 4 == 3 ? 60 + gap_px : 60, 60);
    screen(cv::Rect(corner, cv::Size(key_px, key_px))) = key_grey;
    const cv::Mat digit = typeface.symbol(static_cast<char>('0' + key % 10), key_px / 2);
    stamp(screen, digit, corner + cv::Point(key_px - digit.cols, key_px - digit.rows) / 2, ground_grey);
  }
  return screen;
}

}  // namespace

TEST_CASE("the mesh follows bent and crumpled pages to within 5% of a cell") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    synth::Dice dice(seed);
    const synth::Pose pose{.center = {320, 240},
                           .cell_px = 36,
                           .roll = dice.between(-20, 20),
                           .tilt = dice.between(0, 35),
                           .tilt_axis = dice.between(0, 360),
                           .curl = dice.between(-1, 1),
                           .crumple = dice.between(0, 0.07F)};
    const auto grids = grids_in(photograph({{synth::make_puzzle_page(seed).page, pose}}).grey);
    INFO(seed);
    REQUIRE(grids.size() == 1);
    CHECK(quantile(center_errors(grids[0].lines.mesh, pose), 0.95F) < 0.05F);
  }
}

TEST_CASE("a last column that is squeezed into the gutter keeps its own border") {
  const synth::Pose square{.center = {320, 240}, .cell_px = 40};
  cv::Mat grey = photograph({{synth::make_puzzle_page(1).page, square}}).grey;
  cv::Mat squeezed;
  cv::resize(grey.colRange(460, 640), squeezed, {117, 480}, 0, 0, cv::INTER_AREA);
  cv::hconcat(grey.colRange(0, 460), squeezed, grey);
  const auto grids = grids_in(grey);
  REQUIRE(grids.size() == 1);
  CHECK(std::abs(grids[0].lines.mesh.crossing(9, 4).x - 486) < 2.5F);
}

TEST_CASE("a grid whose thin lines cannot be seen is found by its boxes") {
  const auto grids =
      grids_in(photograph({{synth::make_puzzle_page(2, {.thin_line_opacity = 0}).page, kHeldUp}}).grey);
  REQUIRE(grids.size() == 1);
  CHECK(std::ranges::max(center_errors(grids[0].lines.mesh, kHeldUp)) < 0.05F);
}

TEST_CASE("empty and other-sized grids and graph paper are rejected with a reason") {
  for (const auto& [cells, cell_px] : {std::pair{3, 130}, {6, 68}, {8, 50}, {9, 44}, {12, 34}, {40, 24}}) {
    const int size = cells;
    INFO(size);
    SearchLog log;
    CHECK(grids_in(ruled_paper(cells, cell_px), &log).empty());
    REQUIRE_FALSE(log.candidates.empty());
    CHECK_FALSE(log.candidates[0].rejection.empty());
  }
}

TEST_CASE("a number pad is no grid, in a light theme or a dark one") {
  for (const int key_px : {50, 70}) {
    for (const int key_grey : {60, 200}) {
      INFO(key_px, " ", key_grey);
      SearchLog log;
      CHECK(grids_in(number_pad(key_grey, key_grey < 128 ? 255 : 20, key_px), &log).empty());
      CHECK(std::ranges::count(log.candidates, std::string_view("keys, not cells"),
                               &SearchLog::Candidate::rejection) > 0);
    }
  }
}

TEST_CASE("a small jigsaw whose border merges with a dark ground is still a grid") {
  const GeneratedPuzzle puzzle = generate_puzzle(generate_jigsaw({Shape::with_boxes(2, 3)}, 1), 1, 12);
  const synth::Page page = synth::make_page(puzzle, 1, {}, 64).page;
  const cv::Rect grid(cv::Point(1, 1) * synth::Page::kMarginCells * 64, cv::Size(6 * 64, 6 * 64));
  cv::Mat screen(page.pixels.size(), CV_8U, 45);
  cv::cvtColor(page.pixels(grid), screen(grid), cv::COLOR_BGR2GRAY);
  const auto grids = grids_in(screen);
  REQUIRE(grids.size() == 1);
  CHECK(grids[0].lines.mesh.size() == 6);
}

TEST_CASE("noise and tiny pictures hold no grid") {
  for (const cv::Size size : {cv::Size(8, 8), {9, 700}, {320, 240}}) {
    cv::Mat noise(size, CV_8U);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    CHECK(grids_in(noise).empty());
  }
}

}  // namespace lens::test
