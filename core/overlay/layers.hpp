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
};

inline constexpr std::array<LayerInfo, 7> kLayers = {{
    {Layer::kThreshold, "threshold", '1', "Thresholded image"},
    {Layer::kCandidates, "candidates", '2', "Candidate outlines"},
    {Layer::kMesh, "mesh", '3', "Tracked mesh"},
    {Layer::kRectified, "rectified", '4', "Rectified grid"},
    {Layer::kCells, "cells", '5', "Cell readings"},
    {Layer::kStats, "stats", '6', "Frame rate and stage times"},
    {Layer::kMarks, "marks", '7', "Marks that were read"},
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
