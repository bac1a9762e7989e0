#pragma once

#include "vision/lines/line_probe.hpp"
#include "vision/mesh.hpp"

namespace lens {

struct LatticeOptions {
  // How far a side may be from its predicted place, in cells. Larger follows sharper bends, and lets the
  // strokes of digits compete with the lines.
  float search_radius_cells = 0.22F;
  // The same for the seed's second measurement, when it is already on its lines.
  float seed_radius_cells = 0.2F;
  // A cell's measured area over its predicted one. A wider range follows a page deeper into its gutter, and
  // a lattice farther into text.
  float min_growth = 0.6F;
  float max_growth = 1.6F;
  // A cell of more than this quality (0..1) is not measured again from its other neighbours. Lower is faster,
  // and keeps poorer measurements.
  float clear_quality = 0.7F;
  // Growth stops at this many cells: a samurai and a little more. It bounds the time
  // spent on tiles and graph paper.
  std::size_t max_cells = 400;
  ProbeOptions probe;
};

// Connected cells whose lines were found, however many and however bent. Coordinates count cells.
class Lattice {
 public:
  static constexpr int kSpan = 43;  // the seed is in the middle; enough to see past a samurai on any side

  // Grows outward from one cell, the clearest neighbour first. Empty if `seed` is not a cell.
  Lattice(Pyramid& pyramid, const Quad& seed, LineTone tone, const LatticeOptions& options);

  [[nodiscard]] const std::vector<cv::Point>& cells() const { return cells_; }
  // The work that growing it took.
  [[nodiscard]] int cells_measured() const { return cells_measured_; }
  // 0 for a cell that is not part of the lattice.
  [[nodiscard]] float quality(cv::Point cell) const;
  [[nodiscard]] Quad cell_quad(cv::Point cell) const;

  // The mesh of `size` cells from `origin` on. Crossings that were not found are extrapolated.
  [[nodiscard]] GridMesh mesh(cv::Point origin, int size) const;

 private:
  struct Crossing {
    cv::Point2f sum;
    float weight = 0;
    [[nodiscard]] cv::Point2f position() const { return sum / weight; }
  };
  struct Measured {
    float quality = 0;
    cv::Point cell;
    Quad quad;
    bool operator<(const Measured& other) const { return quality < other.quality; }
  };

  Crossing& crossing(cv::Point at) { return crossings_[at.y * (kSpan + 1) + at.x]; }
  [[nodiscard]] const Crossing& crossing(cv::Point at) const { return crossings_[at.y * (kSpan + 1) + at.x]; }
  [[nodiscard]] Quad predict(cv::Point cell) const;
  void accept(const Measured& measured);

  std::vector<Crossing> crossings_;
  std::vector<float> qualities_;
  std::vector<cv::Point> cells_;
  int cells_measured_ = 1;
};

}  // namespace lens
