#include "classic_baseline.hpp"

#include <numeric>

#include "support/plain_solver.hpp"
#include "support/staging.hpp"
#include "vision/imgproc.hpp"

namespace lens::bench {
namespace {

constexpr int kCellPx = 28;
constexpr int kWarpedCellPx = 50;
constexpr int kTrimmedPx = 5;  // of grid line, on each side of a cell

std::optional<Quad> find_outline(const cv::Mat& ink) {
  std::vector<std::vector<cv::Point>> contours;
  std::vector<cv::Vec4i> tree;
  cv::findContours(ink, contours, tree, cv::RETR_TREE, cv::CHAIN_APPROX_SIMPLE);
  for (std::size_t index = 0; index < contours.size(); ++index) {
    if (tree[index][2] < 0) continue;
    std::vector<cv::Point> corners;
    cv::approxPolyDP(contours[index], corners, 0.01 * cv::arcLength(contours[index], true), true);
    if (corners.size() != 4) continue;
    const double area = cv::contourArea(corners);
    int cells = 0;
    for (int child = tree[index][2]; child >= 0; child = tree[child][0]) {
      cells += static_cast<int>(cv::contourArea(contours[child]) > area / 400);
    }
    if (cells != 81) continue;
    const auto [top_left, bottom_right] =
        std::ranges::minmax(corners, {}, [](cv::Point p) { return p.x + p.y; });
    const auto [bottom_left, top_right] =
        std::ranges::minmax(corners, {}, [](cv::Point p) { return p.x - p.y; });
    return Quad{top_left, top_right, bottom_right, bottom_left};
  }
  return std::nullopt;
}

// The largest blob in the middle of the cell, centred and scaled to fill the sample. Black for an empty cell.
cv::Mat normalised_digit(const cv::Mat& cell) {
  std::vector<std::vector<cv::Point>> blobs;
  cv::findContours(cell > 127, blobs, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  const cv::Rect middle(cell.cols / 3, cell.rows / 3, cell.cols / 3, cell.rows / 3);
  cv::Rect digit;
  for (const auto& blob : blobs) {
    const cv::Rect box = cv::boundingRect(blob);
    if (box.height > cell.rows / 3 && !(box & middle).empty() && box.area() > digit.area()) digit = box;
  }
  cv::Mat sample = cv::Mat::zeros(kCellPx, kCellPx, CV_8U);
  if (digit.empty()) return sample;
  const int width = std::clamp(digit.width * kCellPx / digit.height, 1, kCellPx);
  cv::resize(cell(digit), sample.colRange((kCellPx - width) / 2, (kCellPx - width) / 2 + width),
             {width, kCellPx});
  return sample;
}

}  // namespace

std::optional<cv::Mat> ClassicBaseline::cut_cells(const cv::Mat& grey) {
  cv::Mat ink;
  cv::GaussianBlur(grey, ink, {5, 5}, 0);
  cv::adaptiveThreshold(ink, ink, 255, cv::ADAPTIVE_THRESH_GAUSSIAN_C, cv::THRESH_BINARY_INV, 25, 3);
  const std::optional<Quad> outline = find_outline(ink);
  if (!outline) return std::nullopt;
  constexpr float kSide = 9 * kWarpedCellPx;
  const Quad square = {{{0, 0}, {kSide, 0}, {kSide, kSide}, {0, kSide}}};
  cv::Mat flat;
  cv::warpPerspective(ink, flat, cv::getPerspectiveTransform(outline->data(), square.data()),
                      cv::Size(square[2]));
  cv::Mat cells;
  for (int cell = 0; cell < 81; ++cell) {
    const cv::Rect inside(cv::Point(cell % 9, cell / 9) * kWarpedCellPx + cv::Point(kTrimmedPx, kTrimmedPx),
                          cv::Size(kWarpedCellPx - 2 * kTrimmedPx, kWarpedCellPx - 2 * kTrimmedPx));
    cells.push_back(cv::Mat_<float>(normalised_digit(flat(inside))).reshape(1, 1));
  }
  return cells;
}

ClassicBaseline::ClassicBaseline(const cv::Mat& cells, const Board& labels) {
  neighbours_->train(cells, cv::ml::ROW_SAMPLE, cv::Mat_<float>(cv::Mat(labels)));
}

Board ClassicBaseline::classify(const cv::Mat& cells) const {
  cv::Mat votes;
  neighbours_->findNearest(cells, 5, votes);
  return {votes.begin<float>(), votes.end<float>()};
}

std::optional<Board> ClassicBaseline::solve(const cv::Mat& grey) const {
  const std::optional<cv::Mat> cells = cut_cells(grey);
  if (!cells) return std::nullopt;
  SolveResult result = test::solve_plainly(Layout(), classify(*cells), 1, 20'000'000);
  return result.count == SolutionCount::kOne ? std::optional(std::move(result.solution)) : std::nullopt;
}

std::pair<LabelledCells, LabelledCells> one_book_split() {
  constexpr int kCells = 1008;
  LabelledCells book;
  for (std::uint32_t seed = 100; book.cells.rows < kCells; ++seed) {
    const synth::PuzzlePage page = synth::make_puzzle_page(seed);
    const synth::Pose pose = synth::hand_held({.center = {640, 360}, .cell_px = 55, .tilt = 8}, seed, 3);
    const std::optional<cv::Mat> cells = ClassicBaseline::cut_cells(
        test::film({{page.page, pose}}, seed, {.defocus_px = 0.6F, .noise = 2}, {1280, 720}).grey);
    if (!cells) throw std::runtime_error("the baseline finds no grid in its own book");
    book.cells.push_back(*cells);
    book.labels.insert(book.labels.end(), page.puzzle.givens.begin(), page.puzzle.givens.end());
  }
  std::vector<int> order(kCells);
  std::iota(order.begin(), order.end(), 0);
  cv::RNG random(1);
  cv::randShuffle(order, 1, &random);
  std::pair<LabelledCells, LabelledCells> split;
  for (int i = 0; i < kCells; ++i) {
    LabelledCells& part = i < kCells * 7 / 10 ? split.first : split.second;
    part.cells.push_back(book.cells.row(order[i]));
    part.labels.push_back(book.labels[order[i]]);
  }
  return split;
}

}  // namespace lens::bench
