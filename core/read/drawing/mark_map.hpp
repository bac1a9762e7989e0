#pragma once

#include <map>

#include "puzzle/marks.hpp"
#include "read/calibration.hpp"
#include "read/drawing/mark_classes.hpp"
#include "read/onnx_model.hpp"

namespace lens {

struct MarkLook {
  float width = 0;   // in cells
  cv::Vec3f colour;  // BGR, 0..255, as on white paper
};

// What the marks network says of one cell. All but the looks are logits.
struct MarkScores {
  cv::Vec<float, kMarkFlagCount> flags = cv::Vec<float, kMarkFlagCount>::all(-20);
  cv::Matx<float, kBorderWays, kSignCount> signs;
  cv::Matx<float, kLookCount, kValuesPerLook> looks;
  // BGR, measured.
  cv::Vec3f ground;
  std::array<cv::Vec3f, kBorderWays> sign_colours;

  [[nodiscard]] MarkLook look(int index) const;
};

// For a grid and its margin. A cell is a column and a row, from -1.
class MarkMap {
 public:
  MarkMap() = default;
  explicit MarkMap(int size) : size_(size), cells_((size + 2 * kMapMargin) * (size + 2 * kMapMargin)) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool is_inside(cv::Point cell) const { return cv::Rect(0, 0, size_, size_).contains(cell); }
  [[nodiscard]] Cell index_of(cv::Point cell) const { return cell.y * size_ + cell.x; }
  [[nodiscard]] cv::Point nearest_inside(cv::Point cell) const {
    return {std::clamp(cell.x, 0, size_ - 1), std::clamp(cell.y, 0, size_ - 1)};
  }
  // Row by row.
  [[nodiscard]] std::vector<cv::Point> inner_cells() const;
  [[nodiscard]] std::vector<cv::Point> all_cells() const;

  MarkScores& at(cv::Point cell) { return cells_[place_of(cell)]; }
  [[nodiscard]] const MarkScores& at(cv::Point cell) const { return cells_[place_of(cell)]; }
  [[nodiscard]] float flag(cv::Point cell, int index) const { return at(cell).flags[index]; }

  // Leaves no mark in the gaps between grids that overlap, nor in the margin.
  void clear_all_but(const Shape& shape);
  // Moves every value by that share of the way to the other map's.
  void blend(const MarkMap& other, float share);

 private:
  [[nodiscard]] int place_of(cv::Point cell) const {
    return (cell.y + kMapMargin) * (size_ + 2 * kMapMargin) + cell.x + kMapMargin;
  }

  int size_ = 0;
  std::vector<MarkScores> cells_;
};

// The cells with a disc so dark that it could hide a digit, and with no line that it could be the bulb of.
std::vector<Cell> blotted_cells(const MarkMap& map);

inline Spot spot_in(cv::Point cell, cv::Point2f shift = {}) {
  return {static_cast<float>(cell.x) + 0.5F + shift.x, static_cast<float>(cell.y) + 0.5F + shift.y};
}

// Loaded and checked when first used. One thread at a time.
class MarksNetwork {
 public:
  explicit MarksNetwork(const Calibration& calibration = embedded_calibration())
      : calibration_(calibration) {}

  // `flat` is as flatten_page makes it.
  MarkMap read(const cv::Mat& flat, int size);

 private:
  Calibration calibration_;
  std::map<int, std::shared_ptr<OnnxModel>> models_;  // by size, since each is set up for one
};

}  // namespace lens
