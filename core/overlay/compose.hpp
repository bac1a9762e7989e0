#pragma once

#include "overlay/debug_layers.hpp"
#include "overlay/disclosure.hpp"

namespace lens {

struct ComposeOptions {
  LayerSet layers;
  bool flipped = false;
  Disclosure disclosure;
};

// Everything that is drawn over a snapshot's frame, whoever paints it.
DrawList compose(const Snapshot& snapshot, const ComposeOptions& options = {},
                 const StatsHistory& stats = {});

}  // namespace lens
