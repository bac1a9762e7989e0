#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"
#include "solve/generator.hpp"

namespace lens::test {

// One puzzle of every size and kind of rule, and some mixed ones. Those up to 9x9 have no given to spare.
std::vector<GeneratedPuzzle> puzzles_of_every_kind(std::uint32_t seed);

// With no sum if `sum` is 0.
Rule cage(std::vector<Cell> cells, int sum = 0);

// The puzzle in `text`, which may leave out the rows of an empty 9x9. Throws if it is refused.
Puzzle puzzle_from(const std::string& text);

std::string packed_link(std::string_view address, std::string_view payload);

// In SudokuPad's format as a setter's program would write it, where nothing names its rules.
Json only_drawn(const StatedPuzzle& stated);

// The parameters of a Penpa+ link for a 4x4 with boxes, whose setter's layer has these further fields.
std::string penpa_text(const std::string& fields, const std::string& rules = "");
std::string deflated(const std::string& text);

}  // namespace lens::test
