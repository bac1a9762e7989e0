#include "vision/lines/smooth_field.hpp"

#include <algorithm>

namespace lens {

SmoothField::SmoothField(int side)
    : side_(side), band_(2 * side + 1), normal_(side * side * band_), target_(side * side) {}

void SmoothField::add_term(std::initializer_list<Factor> factors, float target, float weight) {
  for (const Factor& a : factors) {
    target_[a.point] += weight * a.coefficient * target;
    for (const Factor& b : factors) {
      if (b.point >= a.point)
        normal_[a.point * band_ + b.point - a.point] += weight * a.coefficient * b.coefficient;
    }
  }
}

void SmoothField::add_stiffness(const std::vector<float>& existing, float weight) {
  const auto flatten = [&](std::initializer_list<Factor> factors) {
    float bend = 0;
    for (const Factor& factor : factors) bend += factor.coefficient * existing[factor.point];
    add_term(factors, -bend, weight);
  };
  for (int y = 0; y < side_; ++y) {
    for (int x = 0; x < side_; ++x) {
      const int point = y * side_ + x;
      if (x + 2 < side_) flatten({{point, 1}, {point + 1, -2}, {point + 2, 1}});
      if (y + 2 < side_) flatten({{point, 1}, {point + side_, -2}, {point + 2 * side_, 1}});
      if (x + 1 < side_ && y + 1 < side_) {
        flatten({{point, 1}, {point + 1, -1}, {point + side_, -1}, {point + side_ + 1, 1}});
      }
    }
  }
}

void SmoothField::reweigh(float factor) {
  for (float& value : normal_) value *= factor;
  for (float& value : target_) value *= factor;
}

std::vector<float> SmoothField::solve() const {
  std::vector<float> upper = normal_;
  std::vector<float> values = target_;
  const int count = side_ * side_;
  // Gaussian elimination needs no pivoting on a positive definite matrix.
  for (int i = 0; i < count; ++i) {
    const float* row = &upper[i * band_];
    const float inverse = 1 / row[0];
    for (int k = 1; k < std::min(band_, count - i); ++k) {
      const float share = row[k] * inverse;
      float* below = &upper[(i + k) * band_];
#pragma omp simd
      for (int j = 0; j < band_ - k; ++j) below[j] -= share * row[j + k];
      values[i + k] -= share * values[i];
    }
  }
  for (int i = count - 1; i >= 0; --i) {
    const float* row = &upper[i * band_];
    for (int k = 1; k < std::min(band_, count - i); ++k) values[i] -= row[k] * values[i + k];
    values[i] /= row[0];
  }
  return values;
}

}  // namespace lens
