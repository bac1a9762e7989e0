#pragma once

#include "formats/json.hpp"
#include "puzzle/fog.hpp"

// How f-puzzles, SudokuPad and Sudoku Maker all speak of fog.
namespace lens {

// Whether a cage with this label is not drawn, but lights its cells. Those of "FOW" light the cells around
// too.
bool is_fog_label(std::string_view label);
void light_cage(std::string_view label, const std::vector<Cell>& cells, const Shape& shape,
                std::optional<Fog>& fog);

// Turns the fog on, even with no cells.
void light(const std::vector<Cell>& cells, std::optional<Fog>& fog);

// The cells in a text such as "r1c2r3c4-r4c6", where the puzzle starts at `origin`.
std::vector<Cell> cells_listed(std::string_view text, const Shape& shape, Place origin);

// SudokuPad's `triggereffect`, and the way back.
void read_lamps(const Json& json, const Shape& shape, Place origin, std::optional<Fog>& fog);
void add_lamps(const Fog& fog, const Shape& shape, Json& json);

}  // namespace lens
