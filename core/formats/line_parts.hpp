#pragma once

#include <span>
#include <string_view>
#include <vector>

// Which parts of a list of lines are puzzles, and which only say where one came from.
namespace lens {

// Each puzzle or link of a line that holds several, without the solutions that stand beside them. Empty for a
// line that is to be read whole.
std::vector<std::string_view> puzzles_side_by_side(std::string_view line);

// A link as link_in() finds it, or else any web address, up to the line's end; empty if there is none.
std::string_view address_in_line(std::string_view line);

// Whether the address on that line, which cannot be opened, is the source of a grid near it.
bool credits_a_grid(std::span<const std::string_view> lines, std::size_t index);

}  // namespace lens
