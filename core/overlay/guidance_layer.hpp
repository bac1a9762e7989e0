#pragma once

#include "overlay/surface.hpp"

namespace lens {

// Draws all of `guidance` but its words. `seconds` moves the confetti, and without it there is none.
void add_guidance(const Surface& surface, const Guidance& guidance, std::optional<double> seconds,
                  DrawList& list);

}  // namespace lens
