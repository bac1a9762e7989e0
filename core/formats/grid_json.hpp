#pragma once

#include "formats/json.hpp"
#include "formats/puzzle_text.hpp"

// The project's own JSON, as docs/command-line.md describes it.
namespace lens {

// Sets `size` and `variant`, and `regions`, `cages`, `clues` and `symbols` where they apply.
void add_layout_json(const Layout& layout, Json& json);

// Sets `title`, `author`, `rules_text`, `entries`, the notes and `colours`, those that it has.
void add_heading_and_play_json(const StatedPuzzle& stated, Json& json);

// Both of those, and `givens`.
Json stated_json(const StatedPuzzle& stated);

// Whether the text is JSON as `scan --json` prints it: whole lines, or single grids from them. Those of
// f-puzzles count too, and an array of either.
bool is_grid_json(std::string_view text);
bool opens_array_of_objects(std::string_view text);
std::vector<ParsedPuzzle> parse_grid_json(std::string_view text, long first_line = 1);

}  // namespace lens
