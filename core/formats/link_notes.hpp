#pragma once

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

// What f-puzzles and SudokuPad keep beside the clues: the title, the author, the rules and the solution.
namespace lens {

// A cage's label such as "rules: Normal sudoku rules apply", which is never drawn.
struct LinkNote {
  std::string key;  // in lower case
  std::string text;
};

// Nothing for a label that is a clue, such as "12" or "1:2".
std::optional<LinkNote> note_in(std::string_view label);

// Takes a title, an author or rules, and passes over any other key. Rules are added to those already there.
void add_to_heading(const LinkNote& note, Heading& heading);

// The value of a number as the layout prints it; 0 for any other text.
int value_labelled(std::string_view text, const Layout& layout);

// `written` is a text or a list, with a symbol for each cell of a link's grid, row by row. That grid has
// `extent` rows and columns, and the puzzle starts at `origin` within it. Returns the symbols of the puzzle's
// cells, or none if `written` is malformed or has numbers outside the puzzle.
std::vector<std::string> solution_symbols(const Json& written, const Shape& shape, Place extent,
                                          Place origin = {});

// Empty if a symbol is neither a digit of the layout nor left unchecked.
Board read_setters_solution(const std::vector<std::string>& symbols, const Layout& layout);

}  // namespace lens
