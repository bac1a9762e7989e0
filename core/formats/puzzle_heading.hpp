#pragma once

#include "formats/layout_text.hpp"

// The lines above a puzzle that give its rules, such as "variant: diagonal" and "cage: 12 r1c1 r1c2".
namespace lens {

// Adds the line to `heading`; false if it is not such a line. Throws std::runtime_error if it is a bad one.
bool read_heading_line(std::string_view line, LayoutText& heading);

// Empty for a layout that its rows alone describe.
std::string write_heading(const Layout& layout);

}  // namespace lens
