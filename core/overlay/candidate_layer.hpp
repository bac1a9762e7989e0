#pragma once

#include "overlay/surface.hpp"

namespace lens {

// The candidates with their links, and a question mark on each entry that cannot be read.
void add_small_marks(const Surface& surface, const Guidance& guidance, DrawList& list);

}  // namespace lens
