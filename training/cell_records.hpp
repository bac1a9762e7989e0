#pragma once

#include <ostream>

#include "read/cell_classes.hpp"
#include "synth/dice.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens::training {

// The photo sets do not say which empty cells hold pencil notes.
constexpr int kBlankOrNotesLabel = kClassCount;

// One byte a field. cells.py mirrors this.
struct CellLabels {
  std::uint8_t kind = kBlankClass;
  bool in_large_grid = false;  // where symbols other than 1..9 occur
  bool in_killer = false;
  std::uint8_t sum = 0;
  std::uint8_t hidden = 0;  // the share of its middle, in 255ths
  std::array<bool, kMarkCount> marks{};
  std::array<bool, kSideCount> outlined{};
};

// A record is the labels, then the crop and the close crop, row by row.
inline void write_record(std::ostream& out, const CellLabels& labels, const cv::Mat& crop,
                         const cv::Mat& close_crop) {
  out.write(reinterpret_cast<const char*>(&labels), sizeof labels);
  out.write(crop.ptr<char>(), kCropPx * kCropPx);
  out.write(close_crop.ptr<char>(), kCloseCropPx * kCloseCropPx);
}

// A mesh as a tracker on a bad frame might give it. This is what puts stubs of grid lines into the crops.
inline GridMesh misplaced(const GridMesh& mesh, synth::Dice& dice) {
  const float error_px = mesh.cell_px() * (dice.chance(0.2F) ? dice.between(0.03F, 0.07F) : 0.012F);
  const cv::Point2f shift = dice.normal_point(error_px * 0.7F);
  return mesh.mapped([&](cv::Point2f point) { return point + shift + dice.normal_point(error_px * 0.7F); });
}

// The same on a good frame.
inline GridMesh closely_fitted(const GridMesh& mesh, synth::Dice& dice) {
  const float error_px = mesh.cell_px() * dice.between(0.002F, 0.018F);
  return mesh.mapped([&](cv::Point2f point) { return point + dice.normal_point(error_px); });
}

}  // namespace lens::training
