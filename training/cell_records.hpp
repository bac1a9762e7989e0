#pragma once

#include <ostream>

#include "reading/cell_classes.hpp"
#include "synth/dice.hpp"
#include "vision/cell_cutter.hpp"

namespace lens::training {

// The photo sets do not say which empty cells hold pencil notes.
constexpr int kBlankOrNotesLabel = kClassCount;

// A record is one label byte, then the crop row by row.
inline void write_record(std::ostream& out, int label, const CellCrop& crop) {
  out.put(static_cast<char>(label));
  out.write(crop.pixels.ptr<char>(), kCropPx * kCropPx);
}

// A mesh as a tracker on a bad frame might give it. This is what puts stubs of grid lines into the crops.
inline GridMesh misplaced(const GridMesh& mesh, synth::Dice& dice) {
  const float error_px = mesh.cell_px() * (dice.chance(0.2F) ? dice.between(0.03F, 0.07F) : 0.012F);
  const cv::Point2f shift = dice.normal_point(error_px * 0.7F);
  return mesh.mapped([&](cv::Point2f point) { return point + shift + dice.normal_point(error_px * 0.7F); });
}

}  // namespace lens::training
