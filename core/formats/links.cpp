#include "formats/links.hpp"

#include <algorithm>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/lz_string.hpp"
#include "formats/sudokupad/sudokupad.hpp"

namespace lens {

std::string sudokupad_link(const StatedPuzzle& stated) {
  const bool is_named = fits_fpuzzles(stated);
  const Json json = is_named ? fpuzzles_json(stated) : sudokupad_json(stated);
  // Base64's '+', '/' and '=' stand for themselves in a URL's path, so they are not escaped.
  return (is_named ? "https://sudokupad.app/fpuzzles" : "https://sudokupad.app/scl") +
         lz_string_base64(json.dump(-1, ' ', true, Json::error_handler_t::replace));
}

std::vector<std::string_view> sites_for(const StatedPuzzle& stated) {
  const Layout& layout = stated.puzzle.layout;
  if (layout.size() != 9 || !layout.is_classic() || stated.has_more_than_rules()) return {"SudokuPad"};
  return {"SudokuPad", "SudokuWiki", "Sudoku Exchange"};
}

std::vector<PuzzleLink> puzzle_links(const StatedPuzzle& stated) {
  const std::vector<std::string_view> sites = sites_for(stated);
  std::vector<PuzzleLink> links = {{"sudokupad", sites[0], sudokupad_link(stated)}};
  if (sites.size() == 1) return links;
  std::string digits = to_text(stated.puzzle.givens);
  std::ranges::replace(digits, '.', '0');
  links.push_back({"sudokuwiki", sites[1], "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits});
  links.push_back({"sudokuexchange", sites[2], "https://sudokuexchange.com/play/?s=" + digits});
  return links;
}

}  // namespace lens
