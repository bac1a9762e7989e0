#pragma once

#include "puzzle/marks.hpp"

// What the formats of the drawing programs have in common.
namespace lens {

// They shade cell by cell, with boxes. Those of one colour become one shading if they number `size`, and
// otherwise one for each patch.
Marks with_shading_gathered(Marks marks, const Shape& shape);

}  // namespace lens
