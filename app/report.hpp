#pragma once

#include "formats/json.hpp"
#include "formats/links.hpp"
#include "judge/verdict.hpp"
#include "puzzle/puzzle.hpp"

namespace lens::app {

// To standard output, at once. Throws if that cannot be written.
void print(std::string_view text);

// One line. Bytes that are not UTF-8, as in some file names, become U+FFFD.
std::string json_line(const Json& value);

// Without control characters, so that a link's words cannot steer the terminal.
std::string printable(std::string text);

void print_error(std::string_view message);

// One bad input: to standard error, and with --json also in its place among the results.
// A URL is shown without its password. `page` is that of a PDF.
void print_input_error(const std::string& source, const std::string& cause, bool json, int page = 0);

Json guess_json(const Guess& guess);
Json cell_names(const std::vector<int>& cells, const Shape& shape);

// A board with lines between its regions, for people.
std::string board_diagram(const Board& board, const Layout& layout);

Json links_json(const std::vector<PuzzleLink>& links);
std::string links_text(const std::vector<PuzzleLink>& links);

}  // namespace lens::app
