#include "overlay/layers.hpp"

#include <stdexcept>

namespace lens {

LayerSet LayerSet::from_names(const std::vector<std::string>& names) {
  LayerSet set;
  for (const std::string& name : names) {
    const auto* const info = std::ranges::find(kLayers, name, &LayerInfo::name);
    if (name == "all") {
      set.bits_.set();
    } else if (info != kLayers.end()) {
      set.bits_.set(static_cast<std::size_t>(info->layer));
    } else {
      throw std::invalid_argument("unknown overlay '" + name + "'; choose from " + layer_names());
    }
  }
  return set;
}

DebugRequest LayerSet::request() const {
  return {.thresholded = has(Layer::kThreshold),
          .candidates = has(Layer::kCandidates),
          .rectified = has(Layer::kRectified)};
}

std::string layer_names() {
  std::string names;
  for (const LayerInfo& info : kLayers) names += std::string(info.name) + ", ";
  return names + "all";
}

}  // namespace lens
