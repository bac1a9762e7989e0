#pragma once

#include "pipeline/page_reading.hpp"

namespace lens {

// The cells that its fog still covers when the player has placed `entries`, in order.
std::vector<Cell> cells_in_fog(const PageReading& reading, Board entries);

}  // namespace lens
