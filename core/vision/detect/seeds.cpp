#include "vision/detect/seeds.hpp"

#include <numeric>
#include <optional>

#include "vision/imgproc.hpp"

namespace lens {
namespace {

// The diagonal of a convex shape is its longest chord, and the other two corners lie farthest from it.
Quad extreme_corners(const std::vector<cv::Point>& outline) {
  const auto farthest_from = [&](cv::Point origin) {
    return *std::ranges::max_element(outline, {}, [&](cv::Point p) { return (p - origin).dot(p - origin); });
  };
  const cv::Point first = farthest_from(farthest_from(outline[0]));
  const cv::Point third = farthest_from(first);
  const auto [second, fourth] =
      std::ranges::minmax(outline, {}, [&](cv::Point p) { return (third - first).cross(p - first); });
  return {first, second, third, fourth};
}

std::optional<Quad> as_quad(const std::vector<cv::Point>& outline, const SeedOptions& options) {
  if (outline.size() < 4) return std::nullopt;
  // Holes, which are ink, run the other way round.
  const double area = -cv::contourArea(outline, true);
  if (area < options.min_area_px) return std::nullopt;
  Quad quad = extreme_corners(outline);
  const double fill = area / signed_area(quad);
  if (fill < options.min_fill || fill > options.max_fill) return std::nullopt;

  std::array<double, 4> sides{};
  for (int i = 0; i < 4; ++i) sides[i] = cv::norm(quad[(i + 1) % 4] - quad[i]);
  const auto alike = [](double a, double b, double ratio) { return a < b * ratio && b < a * ratio; };
  if (!alike(sides[0], sides[2], options.max_opposite_ratio) ||
      !alike(sides[1], sides[3], options.max_opposite_ratio) ||
      !alike(sides[0], sides[1], options.max_adjacent_ratio) ||
      signed_area(quad) < options.min_corner_sine * sides[0] * sides[1]) {
    return std::nullopt;
  }
  // The outline runs inside the lines; their middles are about this much farther out.
  constexpr double kInsetPx = 2.2;
  const cv::Point2f middle = middle_of(quad);
  const double growth = 1 + 2 * kInsetPx / std::sqrt(signed_area(quad));
  for (cv::Point2f& corner : quad) corner = middle + (corner - middle) * growth;
  return quad;
}

std::vector<Quad> by_company(const std::vector<Quad>& quads) {
  std::vector<cv::Point2f> middles;
  std::vector<float> areas;
  for (const Quad& quad : quads) {
    middles.push_back(middle_of(quad));
    areas.push_back(signed_area(quad));
  }
  constexpr float kReachCellsSquared = 6;  // to the second cell in a row, and a knight's move
  constexpr float kAlikeAreas = 1.5F;
  std::vector<int> company(quads.size());
  for (std::size_t a = 0; a < quads.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const cv::Point2f gap = middles[a] - middles[b];
      if (gap.dot(gap) > kReachCellsSquared * areas[a] || areas[a] > kAlikeAreas * areas[b] ||
          areas[b] > kAlikeAreas * areas[a])
        continue;
      ++company[a];
      ++company[b];
    }
  }
  std::vector<int> order(quads.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int index) { return company[index]; });
  std::vector<Quad> sorted;
  sorted.reserve(quads.size());
  for (const int index : order) sorted.push_back(quads[index]);
  return sorted;
}

}  // namespace

cv::Mat threshold_paper(const cv::Mat& grey, LineTone tone, const SeedOptions& options) {
  cv::Mat smooth;
  cv::Mat mean;
  cv::GaussianBlur(grey, smooth, {3, 3}, 0);
  cv::blur(grey, mean, {options.window_px, options.window_px});
  if (tone == LineTone::kDark) std::swap(smooth, mean);
  cv::subtract(smooth, mean, smooth);
  cv::threshold(smooth, smooth, options.ink_margin_levels, 255, cv::THRESH_BINARY_INV);
  return smooth;
}

std::vector<Quad> find_seeds(const cv::Mat& paper, const PyramidLevel& level, int first_row,
                             const SeedOptions& options) {
  std::vector<std::vector<cv::Point>> outlines;
  cv::Mat separated;  // outlines join diagonal neighbours, so paper would leak through a slanted thin line
  cv::erode(paper, separated, cv::Mat::ones(2, 2, CV_8U));
  cv::findContours(separated, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE, {0, first_row});
  std::vector<Quad> quads;
  for (const auto& outline : outlines) {
    std::optional<Quad> quad = as_quad(outline, options);
    if (!quad) continue;
    for (cv::Point2f& corner : *quad) corner = level.to_frame(corner - cv::Point2f(0.5F, 0.5F));
    quads.push_back(*quad);
  }
  return by_company(quads);
}

}  // namespace lens
