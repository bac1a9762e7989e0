#include "vision/text_blocks.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

struct Surroundings {
  cv::Mat pixels;
  cv::Rect grid;
  int cell_px = 0;
};

Surroundings flat_surroundings(const cv::Mat& grey, const GridMesh& mesh, const TextBlockOptions& options) {
  constexpr int kLargestGridPx = 800;
  const int cell_px = std::clamp(cvRound(mesh.cell_px()), 24, std::max(24, kLargestGridPx / mesh.size()));
  const int side = cell_px * mesh.size();
  const auto reach = [&](float widths) { return cvRound(widths * static_cast<float>(side)); };
  const cv::Rect grid(reach(options.reach_sideways), reach(options.reach_above), side, side);
  std::vector<cv::Point2f> flat = page_crossings(mesh.size());
  for (cv::Point2f& point : flat) point = point * cell_px + cv::Point2f(grid.tl());
  Surroundings around{{}, grid, cell_px};
  cv::warpPerspective(grey, around.pixels, fit_homography(flat, mesh.crossings()),
                      {side + 2 * grid.x, grid.br().y + reach(options.reach_below)},
                      cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  return around;
}

std::vector<cv::Rect> blobs_in(const cv::Mat& mask) {
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::vector<cv::Rect> boxes;
  for (const std::vector<cv::Point>& outline : outlines) {
    if (cv::contourArea(outline, true) < 0) boxes.push_back(cv::boundingRect(outline));  // not a hole
  }
  return boxes;
}

// The boxes that touch once each has grown by these shares of its height, joined.
std::vector<cv::Rect> joined_boxes(const std::vector<cv::Rect>& boxes, cv::Point2f growth, cv::Size size) {
  cv::Mat mask = cv::Mat::zeros(size, CV_8U);
  for (const cv::Rect& box : boxes) {
    const cv::Point margin = growth * box.height;
    cv::rectangle(mask, box.tl() - margin, box.br() + margin, 255, cv::FILLED);
  }
  return blobs_in(mask);
}

std::vector<cv::Rect> words_in_lines(const Surroundings& around, const TextBlockOptions& options) {
  constexpr int kLowestLetterPx = 6;
  cv::Mat edges;
  cv::Mat ground;
  cv::morphologyEx(around.pixels, edges, cv::MORPH_GRADIENT, cv::Mat());
  cv::blur(around.pixels, ground, {15, 15});
  edges = edges > ground * 0.2 + 4;
  const cv::Point rim = cv::Point(1, 1) * (around.cell_px / 8);
  cv::rectangle(edges, around.grid.tl() - rim, around.grid.br() + rim, 0, cv::FILLED);
  std::vector<cv::Rect> words = blobs_in(edges);
  std::erase_if(words, [&](const cv::Rect& box) {
    return box.height < kLowestLetterPx || 4 * box.height > 3 * around.cell_px || box.width > 14 * box.height;
  });
  std::vector<cv::Rect> lines = joined_boxes(words, {0.3F, 0}, edges.size());
  std::erase_if(lines, [&](const cv::Rect& box) {
    const int height = std::min(box.height, 3 * around.cell_px / 4);  // close lines run together
    return static_cast<float>(box.width) < options.min_line_aspect * static_cast<float>(height);
  });
  // A short last line belongs to the one above it.
  std::erase_if(words, [&](const cv::Rect& word) {
    return std::ranges::none_of(
        lines, [&](const cv::Rect& line) { return !(word & (line + cv::Size(0, word.height))).empty(); });
  });
  return words;
}

}  // namespace

std::vector<cv::Mat> text_blocks_around(const cv::Mat& grey, const GridMesh& mesh,
                                        const TextBlockOptions& options) {
  constexpr float kReadableWordPx = 28;
  const Surroundings around = flat_surroundings(grey, mesh, options);
  const std::vector<cv::Rect> words = words_in_lines(around, options);
  std::vector<cv::Rect> areas = joined_boxes(words, {0.6F, 0.3F}, around.pixels.size());
  std::ranges::stable_sort(areas, {}, [&](const cv::Rect& area) {
    const cv::Rect both = area | around.grid;
    return std::max(0, both.width - area.width - around.grid.width) +
           std::max(0, both.height - area.height - around.grid.height);
  });
  std::vector<cv::Mat> blocks;
  int lines = 0;
  for (const cv::Rect& area : areas) {
    std::vector<float> heights;
    for (const cv::Rect& word : words) {
      if (area.contains(word.tl())) heights.push_back(static_cast<float>(word.height));
    }
    if (heights.size() < 2 || area.width < 3 * area.height / 2) continue;
    const float height = quantile(heights, 0.7F);
    lines += cvCeil(static_cast<float>(area.height) / (1.7F * height));
    if (lines > options.max_lines || blocks.size() == options.max_blocks) break;
    cv::Mat& block = blocks.emplace_back();
    const double scale = std::clamp(kReadableWordPx / height, 0.5F, 3.0F);
    cv::resize(around.pixels(area), block, {}, scale, scale, cv::INTER_CUBIC);
    cv::Mat light;
    cv::threshold(block, light, 0, 255, cv::THRESH_OTSU);
    if (2 * cv::countNonZero(light) < light.rows * light.cols) block = 255 - block;
  }
  return blocks;
}

}  // namespace lens
