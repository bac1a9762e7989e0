#pragma once

#include "vision/detect/lattice.hpp"

namespace lens {

// The cells of lattices that were already grown, so that each lattice is grown once.
class VisitedCells {
 public:
  void add(const Lattice& lattice) {
    for (const cv::Point cell : lattice.cells()) {
      const Quad quad = lattice.cell_quad(cell);
      cells_.emplace_back(middle_of(quad), signed_area(quad));
    }
  }

  // Whether a cell of about this size was seen within `reach_cells` of it.
  [[nodiscard]] bool has(const Quad& quad, float reach_cells) const {
    constexpr float kAlikeAreas = 1.4F;
    const float area = signed_area(quad);
    const cv::Point2f middle = middle_of(quad);
    return std::ranges::any_of(cells_, [&](const auto& cell) {
      const cv::Point2f gap = cell.first - middle;
      return gap.dot(gap) < reach_cells * reach_cells * area && cell.second < kAlikeAreas * area &&
             area < kAlikeAreas * cell.second;
    });
  }

  void add(const VisitedCells& other) {
    cells_.insert(cells_.end(), other.cells_.begin(), other.cells_.end());
  }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }

 private:
  std::vector<std::pair<cv::Point2f, float>> cells_;  // middle and area
};

}  // namespace lens
