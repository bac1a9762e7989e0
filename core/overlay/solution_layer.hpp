#pragma once

#include "overlay/draw_list.hpp"
#include "pipeline/snapshot.hpp"

namespace lens {

// Adds the missing digits of a solved grid, or rings the clashing givens of a broken one. `shown` is the
// grid's mesh in the list's coordinates.
void add_solution(const GridView& grid, const GridMesh& shown, DrawList& list);

}  // namespace lens
