#pragma once

#include <nlohmann/json.hpp>

#include "sudoku/rules.hpp"

namespace lens::app {

using Json = nlohmann::ordered_json;

// To standard output, at once. Throws if that cannot be written.
void print(std::string_view text);

// One line. Bytes that are not UTF-8, as in some file names, become U+FFFD.
std::string json_line(const Json& value);

void print_error(std::string_view message);

// One bad input: to standard error, and with --json also in its place among the results.
void print_input_error(const std::string& source, const std::string& cause, bool json);

Json cell_names(const std::vector<int>& cells, int size);

// A board with lines between its regions, for people.
std::string board_diagram(const Board& board, const Layout& layout);

}  // namespace lens::app
