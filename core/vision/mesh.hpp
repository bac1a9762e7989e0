#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

#include "vision/orientation.hpp"

namespace lens {

// Corners in order around the shape, from its top left through its top right.
using Quad = std::array<cv::Point2f, 4>;

inline cv::Point2f middle_of(const Quad& quad) {
  return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

cv::Point2f project(const cv::Matx33d& b_from_a, cv::Point2f a);

// The weighted least-squares homography. Needs four points of `a` in general position.
cv::Matx33d fit_homography(const std::vector<cv::Point2f>& a, const std::vector<cv::Point2f>& b,
                           const std::vector<float>& weights = {});

// Grids that share boxes, as those of a samurai do, are followed as one square mesh whose gaps hold no cells.
// Each such part has this many rows.
constexpr int kPartSize = 9;

// Where a grid lies in a frame: a homography, plus an offset per line crossing for paper that is not flat.
// Page coordinates are in cells: (0, 0) is the outer corner of the first cell, x runs along a row.
// In the frame, whole coordinates are pixel centres.
class GridMesh {
 public:
  GridMesh() = default;
  // `crossings` holds (size + 1)² frame points, row by row.
  GridMesh(int size, std::vector<cv::Point2f> crossings, std::vector<cv::Point> parts = {});
  // On flat paper.
  static GridMesh between(const Quad& corners, int size);

  [[nodiscard]] int size() const { return size_; }
  // The first square of each part, row by row. None for a single grid.
  [[nodiscard]] const std::vector<cv::Point>& parts() const { return parts_; }
  [[nodiscard]] bool is_gap(cv::Point square) const;
  [[nodiscard]] bool is_gap(int square) const { return is_gap({square % size_, square / size_}); }
  [[nodiscard]] int symbol_count() const { return parts_.empty() ? size_ : kPartSize; }
  // The single grid of kPartSize rows that would start at `origin`.
  [[nodiscard]] GridMesh part_at(cv::Point origin) const;
  [[nodiscard]] const std::vector<cv::Point2f>& crossings() const { return crossings_; }
  [[nodiscard]] cv::Point2f crossing(int x, int y) const { return crossings_[y * (size_ + 1) + x]; }
  // In cells, on the page: what the homography leaves unexplained at each crossing.
  [[nodiscard]] const std::vector<cv::Point2f>& offsets() const { return offsets_; }

  // Also defined outside the grid, where the nearest offset applies.
  [[nodiscard]] cv::Point2f to_frame(cv::Point2f page) const;
  [[nodiscard]] cv::Point2f to_page(cv::Point2f frame) const;
  // Through the homography alone.
  [[nodiscard]] cv::Point2f plane_to_frame(cv::Point2f page) const { return project(frame_from_page_, page); }

  [[nodiscard]] cv::Point2f cell_center(int cell) const;
  [[nodiscard]] Quad cell_quad(int cell) const;
  [[nodiscard]] Quad corners() const;
  [[nodiscard]] bool contains(cv::Point2f frame) const;

  // The side of a square with the area of an average cell, in frame pixels.
  [[nodiscard]] float cell_px() const;
  // Whether the page appears as in a mirror.
  [[nodiscard]] bool is_mirrored() const;
  // False if a cell is folded over or squeezed to almost nothing, which no real page shows.
  [[nodiscard]] bool is_plausible() const;

  [[nodiscard]] GridMesh turned(Orientation orientation) const;
  // The mesh with each crossing moved by `move`, a function of its frame position.
  template <typename Move>
  [[nodiscard]] GridMesh mapped(Move move) const {
    std::vector<cv::Point2f> moved;
    moved.reserve(crossings_.size());
    for (const cv::Point2f point : crossings_) moved.push_back(move(point));
    return {size_, std::move(moved), parts_};
  }

 private:
  [[nodiscard]] cv::Point2f offset_at(cv::Point2f page) const;

  int size_ = 0;
  std::vector<cv::Point> parts_;
  std::vector<cv::Point2f> crossings_;
  std::vector<cv::Point2f> offsets_;
  cv::Matx33d frame_from_page_;
  cv::Matx33d page_from_frame_;
};

// Turned so that it is not mirrored, and its rows run as nearly rightwards as they can.
GridMesh facing_up(const GridMesh& mesh);

// The page coordinates of every crossing, row by row.
std::vector<cv::Point2f> page_crossings(int size);

// Maps the unit square onto `quad`.
cv::Matx33d quad_from_unit(const Quad& quad);

// Positive when the corners run clockwise on the screen.
float signed_area(const Quad& quad);

}  // namespace lens
