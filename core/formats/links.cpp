#include "formats/links.hpp"

#include <algorithm>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/lz_string.hpp"
#include "formats/sudokupad/sudokupad.hpp"

namespace lens {

std::vector<PuzzleLink> puzzle_links(const Puzzle& puzzle, const Heading& heading, const Play& play) {
  const bool is_single = puzzle.layout.shape.grids().size() == 1;
  const Json json = is_single ? fpuzzles_json(puzzle, heading, play) : sudokupad_json(puzzle, heading, play);
  const std::string packed = lz_string_base64(json.dump(-1, ' ', true, Json::error_handler_t::replace));
  // Base64's '+', '/' and '=' stand for themselves in a URL's path, so they are not escaped.
  std::vector<PuzzleLink> links = {
      {"sudokupad", "SudokuPad",
       (is_single ? "https://sudokupad.app/fpuzzles" : "https://sudokupad.app/scl") + packed}};
  if (puzzle.layout.size() != 9 || !puzzle.layout.is_classic()) return links;
  std::string digits = to_text(puzzle.givens);
  std::ranges::replace(digits, '.', '0');
  links.push_back({"sudokuwiki", "SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits});
  links.push_back({"sudokuexchange", "Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits});
  return links;
}

}  // namespace lens
