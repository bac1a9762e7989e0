#pragma once

#include "puzzle/puzzle.hpp"

// Which digits a drawn puzzle is filled with. Only its words and its solution tell.
namespace lens {

// `shape` with room for the digits from 0, or for more of them than a small grid has rows. `solution` has a
// symbol for each cell, or none. The words only choose the symbols; the judge still has to understand them.
Layout with_its_digits(const Shape& shape, std::string_view rules_text,
                       const std::vector<std::string>& solution);

}  // namespace lens
