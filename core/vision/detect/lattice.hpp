#pragma once

#include "vision/lines/line_probe.hpp"
#include "vision/mesh.hpp"

namespace lens {

// Connected cells whose lines were found, however many and however bent. Coordinates count cells.
class Lattice {
 public:
  static constexpr int kSpan = 35;  // the seed is in the middle; enough to see past a 16x16 grid on any side

  // Grows outward from one cell, the clearest neighbour first. Empty if `seed` is not a cell.
  Lattice(Pyramid& pyramid, const Quad& seed, LineTone tone);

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
