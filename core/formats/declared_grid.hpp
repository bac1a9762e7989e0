#pragma once

#include <span>

#include "formats/layout_text.hpp"

// A grid whose rows cannot tell its shape, so that its heading does: overlapping grids, an outline, or an
// unusual size.
namespace lens {

bool declares_grid(const LayoutText& heading);

// Reads it from the start of `lines`, on one line or a row to a line, and sets `line_count` to how many it
// has looked at. Throws std::runtime_error with the cause.
Puzzle read_declared_grid(const LayoutText& heading, std::span<const std::string_view> lines,
                          std::size_t& line_count);

}  // namespace lens
