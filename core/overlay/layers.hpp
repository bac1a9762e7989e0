#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "pipeline/snapshot.hpp"

namespace lens {

enum class Layer { kThreshold, kCandidates, kMesh, kRectified, kCells, kStats, kMarks };

struct LayerInfo {
  Layer layer;
  std::string_view name;  // for --overlay
  char key;
  std::string_view title;
  std::string_view lesson;  // what its stage does, in a sentence
};

inline constexpr std::array<LayerInfo, 7> kLayers = {{
    {Layer::kThreshold, "threshold", '1', "Thresholded image",
     "Paper turns white and ink black, so that each white patch may be a cell."},
    {Layer::kCandidates, "candidates", '2', "Candidate outlines",
     "A lattice grows from each patch, and is kept if it is a sudoku."},
    {Layer::kMesh, "mesh", '3', "Tracked mesh",
     "A mesh is pulled onto the printed lines; broken sides were not seen."},
    {Layer::kRectified, "rectified", '4', "Rectified grid",
     "The mesh undoes tilt and bends, which leaves a flat, square grid."},
    {Layer::kCells, "cells", '5', "Cell readings",
     "A network reads each cell, and says how sure it is in percent."},
    {Layer::kStats, "stats", '6', "Frame rate and stage times",
     "Tracking runs on every frame, searching and reading only when needed."},
    {Layer::kMarks, "marks", '7', "Marks that were read",
     "Lines and figures are read first, and only then given a meaning."},
}};

// The debug overlays that are on.
class LayerSet {
 public:
  // Takes the names in kLayers and "all". Throws std::invalid_argument on any other.
  static LayerSet from_names(const std::vector<std::string>& names);

  [[nodiscard]] bool has(Layer layer) const { return bits_[static_cast<std::size_t>(layer)]; }
  [[nodiscard]] bool any() const { return bits_.any(); }
  void toggle(Layer layer) { bits_.flip(static_cast<std::size_t>(layer)); }

  // What the pipeline has to fill in for these overlays.
  [[nodiscard]] DebugRequest request() const;

  bool operator==(const LayerSet&) const = default;

 private:
  std::bitset<kLayers.size()> bits_;
};

// Such as "threshold, candidates, mesh".
std::string layer_names();

}  // namespace lens
