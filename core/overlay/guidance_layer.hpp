#pragma once

#include "overlay/surface.hpp"

namespace lens {

// Draws all of `guidance` but its words. `seconds` moves the celebration.
void add_guidance(const Surface& surface, const Guidance& guidance, double seconds, DrawList& list);

}  // namespace lens
