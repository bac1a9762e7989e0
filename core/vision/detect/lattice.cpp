#include "vision/detect/lattice.hpp"

#include <queue>

namespace lens {
namespace {

const std::array<cv::Point, 4> kCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
const std::array<cv::Point, 4> kNeighbours = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Moves `quad` onto its four lines, and returns how clear they are: 0 unless three are seen.
float snap_to_lines(const PyramidLevel& level, LineTone tone, float radius_cells,
                    const LatticeOptions& options, Quad& quad) {
  const Quad expected = quad;
  int missing = 0;
  float quality = 0;
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    const cv::Point2f inward =
        (expected[(side + 3) % 4] - expected[side] + expected[(side + 2) % 4] - expected[next]) / 2;
    const SideProbe probe =
        probe_side(level, {expected[side], expected[next], inward}, tone, radius_cells, options.probe);
    if (!probe.seen()) {
      if (++missing > 1) return 0;
      continue;
    }
    quality += probe.quality / 4;
    const float mean = (probe.offsets[0] + probe.offsets[1] + probe.offsets[2]) / 3;
    constexpr float kCornerLean = 0.6F;  // at each corner, as a share of that between the outer stations
    const float lean = (probe.offsets[2] - probe.offsets[0]) * kCornerLean;
    quad[side] += inward * (mean - lean);
    quad[next] += inward * (mean + lean);
  }
  const float growth = signed_area(quad) / signed_area(expected);
  return growth > options.min_growth && growth < options.max_growth ? quality : 0;
}

}  // namespace

Lattice::Lattice(Pyramid& pyramid, const Quad& seed, LineTone tone, const LatticeOptions& options) {
  const float cell_px = std::sqrt(signed_area(seed));
  const PyramidLevel& level = probing_level(pyramid, cell_px);
  Measured first{.cell = {kSpan / 2, kSpan / 2}, .quad = seed};
  if (snap_to_lines(level, tone, options.search_radius_cells, options, first.quad) == 0) return;
  first.quality = snap_to_lines(level, tone, options.seed_radius_cells, options, first.quad);
  if (first.quality == 0) return;

  crossings_.resize((kSpan + 1) * (kSpan + 1));
  qualities_.resize(kSpan * kSpan);
  std::vector<bool> settled(kSpan * kSpan);
  std::priority_queue<Measured> frontier;
  frontier.push(first);
  while (!frontier.empty() && cells_.size() < options.max_cells) {
    const Measured best = frontier.top();
    frontier.pop();
    if (quality(best.cell) > 0) continue;
    accept(best);
    for (const cv::Point step : kNeighbours) {
      Measured next{.cell = best.cell + step};
      if (!cv::Rect(0, 0, kSpan, kSpan).contains(next.cell) || quality(next.cell) > 0 ||
          settled[next.cell.y * kSpan + next.cell.x])
        continue;
      ++cells_measured_;
      next.quad = predict(next.cell);
      next.quality = snap_to_lines(level, tone, options.search_radius_cells, options, next.quad);
      if (next.quality > 0) frontier.push(next);
      if (next.quality > options.clear_quality) settled[next.cell.y * kSpan + next.cell.x] = true;
    }
  }
}

void Lattice::accept(const Measured& measured) {
  cells_.push_back(measured.cell);
  qualities_[measured.cell.y * kSpan + measured.cell.x] = measured.quality;
  const float weight = std::pow(measured.quality, 4.0F);
  for (int corner = 0; corner < 4; ++corner) {
    Crossing& point = crossing(measured.cell + kCorners[corner]);
    point.sum += measured.quad[corner] * weight;
    point.weight += weight;
  }
}

// From an affine fit to the crossings nearby: local enough to follow a page into its gutter.
Quad Lattice::predict(cv::Point cell) const {
  constexpr int kReach = 2;
  cv::Matx33d normal;
  cv::Matx32d target;
  for (int y = std::max(0, cell.y - kReach); y <= std::min(kSpan, cell.y + 1 + kReach); ++y) {
    for (int x = std::max(0, cell.x - kReach); x <= std::min(kSpan, cell.x + 1 + kReach); ++x) {
      const Crossing& known = crossing({x, y});
      if (known.weight == 0) continue;
      const cv::Vec3d place(x - cell.x - 0.5, y - cell.y - 0.5, 1);
      const double spread = place.dot(place);
      const cv::Vec3d weighted = place * (std::min(known.weight, 0.3F) / (spread * spread));
      normal += weighted * place.t();
      target += weighted * cv::Matx12d(known.position().x, known.position().y);
    }
  }
  const cv::Matx23d frame_from_cell = (normal.inv() * target).t();
  Quad quad;
  for (int corner = 0; corner < 4; ++corner) {
    const cv::Vec2d point =
        frame_from_cell * cv::Vec3d(kCorners[corner].x - 0.5, kCorners[corner].y - 0.5, 1);
    quad[corner] = cv::Point2d(point);
  }
  return quad;
}

float Lattice::quality(cv::Point cell) const {
  return cv::Rect(0, 0, kSpan, kSpan).contains(cell) ? qualities_[cell.y * kSpan + cell.x] : 0;
}

Quad Lattice::cell_quad(cv::Point cell) const {
  Quad quad;
  for (int corner = 0; corner < 4; ++corner) quad[corner] = crossing(cell + kCorners[corner]).position();
  return quad;
}

GridMesh Lattice::mesh(cv::Point origin, int size) const {
  std::vector<cv::Point2f> points = page_crossings(size);
  std::vector<cv::Point2f> on_page;
  std::vector<cv::Point2f> in_frame;
  std::vector<float> weights;
  for (const cv::Point2f point : points) {
    const cv::Point at = origin + cv::Point(point);
    if (!cv::Rect(0, 0, kSpan + 1, kSpan + 1).contains(at) || crossing(at).weight == 0) continue;
    on_page.push_back(point);
    in_frame.push_back(crossing(at).position());
    weights.push_back(std::min(crossing(at).weight, 0.5F));
  }
  const cv::Matx33d frame_from_page = fit_homography(on_page, in_frame, weights);
  for (std::size_t i = 0; i < on_page.size(); ++i) in_frame[i] -= project(frame_from_page, on_page[i]);
  // Each crossing takes the bend of the known ones, the nearest above all.
  for (cv::Point2f& point : points) {
    cv::Point2f bend;
    float total = 0;
    for (std::size_t i = 0; i < on_page.size(); ++i) {
      const float spread = 0.5F + (on_page[i] - point).dot(on_page[i] - point);
      const float weight = weights[i] / (spread * spread * spread);
      bend += in_frame[i] * weight;
      total += weight;
    }
    point = project(frame_from_page, point) + bend / total;
  }
  return {size, std::move(points)};
}

}  // namespace lens
