#pragma once

#include "formats/puzzle_text.hpp"

namespace lens {

// The puzzles in text of any form that `solve` reads: grids, links, our JSON or that of f-puzzles.
std::vector<ParsedPuzzle> parse_any_text(std::string_view bytes);

// Whether an argument is a puzzle itself, even though it holds a '/' as a path does.
bool is_link_or_json(std::string_view text);

}  // namespace lens
