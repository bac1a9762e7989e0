#include "vision/mesh.hpp"

#include <algorithm>

namespace lens {
namespace {

// Moves points to a mean of zero and a spread of one, which keeps the fit well conditioned.
cv::Matx33d normaliser(const std::vector<cv::Point2f>& points) {
  cv::Point2d mean;
  for (const cv::Point2f point : points) mean += cv::Point2d(point);
  mean /= static_cast<double>(points.size());
  double spread = 1e-9;
  for (const cv::Point2f point : points) spread += std::abs(point.x - mean.x) + std::abs(point.y - mean.y);
  const double scale = static_cast<double>(points.size()) / spread;
  return {scale, 0, -scale * mean.x, 0, scale, -scale * mean.y, 0, 0, 1};
}

}  // namespace

cv::Point2f project(const cv::Matx33d& b_from_a, cv::Point2f a) {
  const cv::Vec3d b = b_from_a * cv::Vec3d(a.x, a.y, 1);
  return {static_cast<float>(b[0] / b[2]), static_cast<float>(b[1] / b[2])};
}

cv::Matx33d fit_homography(const std::vector<cv::Point2f>& a, const std::vector<cv::Point2f>& b,
                           const std::vector<float>& weights) {
  using Vec8 = cv::Vec<double, 8>;
  const cv::Matx33d unit_from_a = normaliser(a);
  const cv::Matx33d unit_from_b = normaliser(b);
  auto normal = cv::Matx<double, 8, 8>::eye() * 1e-9;
  Vec8 target;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const cv::Point2d p = project(unit_from_a, a[i]);
    const cv::Point2d q = project(unit_from_b, b[i]);
    const Vec8 for_x(p.x, p.y, 1, 0, 0, 0, -q.x * p.x, -q.x * p.y);
    const Vec8 for_y(0, 0, 0, p.x, p.y, 1, -q.y * p.x, -q.y * p.y);
    const double weight = weights.empty() ? 1 : weights[i];
    for (int row = 0; row < 8; ++row) {
      const double x_part = weight * for_x[row];
      const double y_part = weight * for_y[row];
      for (int column = 0; column < 8; ++column) {
        normal(row, column) += x_part * for_x[column] + y_part * for_y[column];
      }
      target[row] += x_part * q.x + y_part * q.y;
    }
  }
  const Vec8 h = normal.solve(target, cv::DECOMP_CHOLESKY);
  return unit_from_b.inv() * cv::Matx33d(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1) * unit_from_a;
}

std::vector<cv::Point2f> page_crossings(int size) {
  std::vector<cv::Point2f> points;
  for (int y = 0; y <= size; ++y) {
    for (int x = 0; x <= size; ++x) points.emplace_back(cv::Point(x, y));
  }
  return points;
}

cv::Matx33d quad_from_unit(const Quad& quad) {
  return fit_homography({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, {quad.begin(), quad.end()});
}

float signed_area(const Quad& quad) {
  return static_cast<float>((quad[2] - quad[0]).cross(quad[3] - quad[1]) / 2);
}

GridMesh::GridMesh(int size, std::vector<cv::Point2f> crossings, std::vector<cv::Point> parts)
    : size_(size),
      parts_(std::move(parts)),
      crossings_(std::move(crossings)),
      offsets_(page_crossings(size)) {
  std::ranges::sort(parts_, {}, [](cv::Point origin) { return std::pair(origin.y, origin.x); });
  frame_from_page_ = fit_homography(offsets_, crossings_);
  page_from_frame_ = frame_from_page_.inv();
  for (std::size_t i = 0; i < offsets_.size(); ++i) {
    offsets_[i] = project(page_from_frame_, crossings_[i]) - offsets_[i];
  }
}

bool GridMesh::is_gap(cv::Point square) const {
  return !parts_.empty() && std::ranges::none_of(parts_, [&](cv::Point origin) {
    return cv::Rect(origin, cv::Size(kPartSize, kPartSize)).contains(square);
  });
}

GridMesh GridMesh::part_at(cv::Point origin) const {
  std::vector<cv::Point2f> points = page_crossings(kPartSize);
  for (cv::Point2f& point : points) point = to_frame(point + cv::Point2f(origin));
  return {kPartSize, std::move(points)};
}

cv::Point2f GridMesh::offset_at(cv::Point2f page) const {
  const float last = static_cast<float>(size_) - 1e-4F;
  const cv::Point2f inside(page.x > 0 ? std::min(page.x, last) : 0, page.y > 0 ? std::min(page.y, last) : 0);
  const cv::Point cell(static_cast<int>(inside.x), static_cast<int>(inside.y));
  const cv::Point2f part = inside - cv::Point2f(cell);
  const cv::Point2f* top = &offsets_[cell.y * (size_ + 1) + cell.x];
  const cv::Point2f* bottom = top + size_ + 1;
  return (top[0] * (1 - part.x) + top[1] * part.x) * (1 - part.y) +
         (bottom[0] * (1 - part.x) + bottom[1] * part.x) * part.y;
}

cv::Point2f GridMesh::to_frame(cv::Point2f page) const {
  return project(frame_from_page_, page + offset_at(page));
}

cv::Point2f GridMesh::to_page(cv::Point2f frame) const {
  const cv::Point2f flat = project(page_from_frame_, frame);
  cv::Point2f page = flat;
  for (int round = 0; round < 4; ++round) page = flat - offset_at(page);
  return page;
}

cv::Point2f GridMesh::cell_center(int cell) const {
  return to_frame(cv::Point2f(cv::Point(cell % size_, cell / size_)) + cv::Point2f(0.5F, 0.5F));
}

Quad GridMesh::cell_quad(int cell) const {
  const int x = cell % size_;
  const int y = cell / size_;
  return {crossing(x, y), crossing(x + 1, y), crossing(x + 1, y + 1), crossing(x, y + 1)};
}

Quad GridMesh::corners() const {
  return {crossing(0, 0), crossing(size_, 0), crossing(size_, size_), crossing(0, size_)};
}

bool GridMesh::contains(cv::Point2f frame) const {
  return cv::Rect2f(cv::Rect(0, 0, size_, size_)).contains(to_page(frame));
}

float GridMesh::cell_px() const {
  return std::sqrt(std::abs(signed_area(corners()))) / static_cast<float>(size_);
}

bool GridMesh::is_mirrored() const {
  return signed_area(corners()) < 0;
}

bool GridMesh::is_plausible() const {
  constexpr float kSmallestShare = 0.15F;  // of the mean cell's area
  constexpr float kLargestShare = 5;
  const float mean_area = signed_area(corners()) / static_cast<float>(size_ * size_);
  for (int cell = 0; cell < size_ * size_; ++cell) {
    const float share = signed_area(cell_quad(cell)) / mean_area;
    if (!(share > kSmallestShare && share < kLargestShare)) return false;
  }
  return true;
}

GridMesh GridMesh::turned(Orientation orientation) const {
  std::vector<cv::Point2f> points = page_crossings(size_);
  for (cv::Point2f& point : points) {
    const cv::Point source = orientation.source_of(point, size_);
    point = crossing(source.x, source.y);
  }
  std::vector<cv::Point> parts;
  const int last = size_ - kPartSize;
  for (cv::Point origin; origin.y <= last && !parts_.empty(); ++origin.y) {
    for (origin.x = 0; origin.x <= last; ++origin.x) {
      if (std::ranges::count(parts_, orientation.source_of(origin, last)) > 0) parts.push_back(origin);
    }
  }
  return {size_, std::move(points), std::move(parts)};
}

GridMesh facing_up(const GridMesh& mesh) {
  GridMesh best = mesh;
  const auto rightward = [](const GridMesh& m) {
    return (m.corners()[1] - m.corners()[0]).x / cv::norm(m.corners()[1] - m.corners()[0]);
  };
  for (int index = 1; index < Orientation::kCount; ++index) {
    const GridMesh turned = mesh.turned({index});
    if (!turned.is_mirrored() && rightward(turned) > rightward(best)) best = turned;
  }
  return best;
}

GridMesh GridMesh::between(const Quad& corners, int size) {
  const cv::Matx33d frame_from_unit = quad_from_unit(corners);
  std::vector<cv::Point2f> crossings = page_crossings(size);
  for (cv::Point2f& point : crossings) point = project(frame_from_unit, point / size);
  return {size, std::move(crossings)};
}

}  // namespace lens
