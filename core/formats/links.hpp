#pragma once

#include <string_view>

#include "formats/json.hpp"
#include "puzzle/stated_puzzle.hpp"

namespace lens {

struct PuzzleLink {
  std::string_view key;   // for JSON, such as "sudokupad"
  std::string_view site;  // for people, such as "SudokuPad"
  std::string url;
};

// The puzzle on each site that can show it. Only SudokuPad's link holds its play, and a solution that it has.
std::vector<PuzzleLink> puzzle_links(const StatedPuzzle& stated);
// Their names, in the same order.
std::vector<std::string_view> sites_for(const StatedPuzzle& stated);
std::string sudokupad_link(const StatedPuzzle& stated);

// The address of a puzzle site in a line of text, up to the line's end; empty if there is none.
std::string_view link_in(std::string_view line);

// Whether it is only a key into a server.
bool is_short_link(std::string_view link);

// That key if the server is SudokuPad's, or else empty.
std::string sudokupad_key_in(std::string_view link);

// Whether it is of f-puzzles, SudokuPad or Sudoku Maker.
bool is_setters_json(const Json& json);

// These throw std::runtime_error with the cause.
StatedPuzzle read_link(std::string_view link);
StatedPuzzle read_setters_json(const Json& json);
// The same as text, which may be in SudokuPad's short form.
StatedPuzzle read_setters_text(std::string_view text);
// What SudokuPad's server answers to a key.
StatedPuzzle read_stored_answer(std::string_view text);

}  // namespace lens
