#pragma once

#include "formats/puzzle_text.hpp"
#include "report.hpp"

namespace lens::app {

// Sets `size` and `variant`, and `regions`, `cages` and `symbols` where they apply.
void add_layout_json(const Layout& layout, Json& json);

// Whether the text is JSON as `scan --json` prints it: whole lines, or single grids from them.
bool is_grid_json(std::string_view text);
std::vector<ParsedPuzzle> parse_grid_json(std::string_view text);

}  // namespace lens::app
