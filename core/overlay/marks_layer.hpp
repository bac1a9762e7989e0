#pragma once

#include "overlay/draw_list.hpp"
#include "pipeline/page_reading.hpp"

namespace lens {

// Traces the regions and the marks that were read, in colours that no page uses. `mesh` is in the list's
// coordinates.
void add_marks_layer(const PageReading& reading, const GridMesh& mesh, DrawList& list);

// While a variant has no answer: the clues that have been read, and a ring on each cell that needs a closer
// look. A clue that was missed then stands out. It adds nothing for any other page.
void add_doubts_layer(const PageReading& reading, const GridMesh& mesh, DrawList& list);

}  // namespace lens
