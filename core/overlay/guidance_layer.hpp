#pragma once

#include "overlay/sheet.hpp"

namespace lens {

// Draws all of `guidance` but its words. `seconds` moves the celebration.
void add_guidance(const Sheet& sheet, const Guidance& guidance, double seconds, DrawList& list);

}  // namespace lens
