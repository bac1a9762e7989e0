#pragma once

#include <initializer_list>
#include <vector>

namespace lens {

// Least squares for one value per point of a square lattice. Each term links points at most two rows
// apart, so the system is banded, and solving it takes tens of microseconds.
class SmoothField {
 public:
  struct Factor {
    int point;
    float coefficient;
  };

  explicit SmoothField(int side);

  // Asks that the sum of the factors be `target`.
  void add_term(std::initializer_list<Factor> factors, float target, float weight);

  // Asks that the field plus `existing` (one value per point) neither bend nor twist.
  void add_stiffness(const std::vector<float>& existing, float weight);

  // Multiplies the weight of all the terms so far.
  void reweigh(float factor);

  // Needs enough terms to fix every value.
  [[nodiscard]] std::vector<float> solve() const;

 private:
  int side_;
  int band_;
  std::vector<float> normal_;  // row i holds columns i to i + band_ - 1
  std::vector<float> target_;
};

}  // namespace lens
