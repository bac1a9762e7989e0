#include "report.hpp"

#include <cstdio>

namespace lens::app {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void print_error(std::string_view message) {
  std::fprintf(stderr, "sudoku-lens: %.*s\n", static_cast<int>(message.size()), message.data());
}

void print_input_error(const std::string& source, const std::string& cause, bool json) {
  print_error(source + ": " + cause);
  if (json) print(json_line({{"source", source}, {"error", cause}}));
}

Json cell_names(const std::vector<int>& cells, int size) {
  Json names = Json::array();
  for (const int cell : cells) names.push_back(cell_name(cell, size));
  return names;
}

std::string board_diagram(const Board& board) {
  std::string text;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (cell > 0 && cell % 27 == 0) text += "  ------+-------+------\n";
    text += cell % 9 == 0 ? "  " : cell % 3 == 0 ? " | " : " ";
    text += symbol_of(board[cell]);
    if (cell % 9 == 8) text += '\n';
  }
  return text;
}

}  // namespace lens::app
