#pragma once

#include "overlay/draw_list.hpp"
#include "pipeline/page_reading.hpp"

namespace lens {

// Traces the regions and the marks that were read, in colours that no page uses. `mesh` is in the list's
// coordinates.
void add_marks_layer(const PageReading& reading, const GridMesh& mesh, DrawList& list);

}  // namespace lens
