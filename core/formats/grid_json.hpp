#pragma once

#include "formats/json.hpp"
#include "formats/puzzle_text.hpp"

// The project's own JSON, as docs/command-line.md describes it.
namespace lens {

// Sets `size` and `variant`, and `overlap`, `outline`, `regions`, `cages`, `clues` and `symbols` where they
// apply.
void add_layout_json(const Layout& layout, Json& json);
// The way back. Throws std::runtime_error with the cause.
Layout read_layout_json(const Json& grid);

// Sets `title`, `author`, `rules_text`, `entries`, the notes and `colours`, those that it has.
void add_heading_and_play_json(const StatedPuzzle& stated, Json& json);

// Both of those, `givens`, and a `link` for what they cannot hold.
Json stated_json(const StatedPuzzle& stated);

// Whether the text is JSON as `scan --json` prints it: whole lines, or single grids from them. Those of
// setters' programs count too, and an array of either.
bool is_grid_json(std::string_view text);
bool opens_array_of_puzzles(std::string_view text);
std::vector<ParsedPuzzle> parse_grid_json(std::string_view text, long first_line = 1);

}  // namespace lens
