#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "media/stream_url.hpp"

namespace lens::app {
namespace {

// For a free outline, and for overlapping grids, whose boxes are told by the gaps between them.
std::string diagram_without_borders(const Board& board, const Layout& layout) {
  const Shape& shape = layout.shape;
  const Place box =
      shape.box_rows() > 0 ? Place{shape.box_rows(), shape.size() / shape.box_rows()} : shape.span();
  std::string text;
  for (int row = 0; row < shape.span().row; ++row) {
    if (row > 0 && row % box.row == 0) text += '\n';
    for (int column = 0; column < shape.span().column; ++column) {
      const std::optional<Cell> cell = shape.cell_at({row, column});
      text.append(column % box.column == 0 ? "  " : " ") +=
          cell ? symbol_of(board[*cell], layout.alphabet) : ' ';
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace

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

void print_input_error(const std::string& source, const std::string& cause, bool json, int page) {
  const std::string shown = without_credentials(source);
  print_error(page > 0 ? fmt::format("{}, page {}: {}", shown, page, cause)
                       : fmt::format("{}: {}", shown, cause));
  Json line = {{"source", shown}};
  if (page > 0) line["page"] = page;
  line["error"] = cause;
  if (json) print(json_line(line));
}

Json guess_json(const Guess& guess) {
  return {{"variant", variant_name(guess.layout)},
          {"solution", to_text(guess.solution, guess.layout.alphabet)}};
}

Json cell_names(const std::vector<int>& cells, const Shape& shape) {
  Json names = Json::array();
  for (const int cell : cells) names.push_back(shape.name_of(cell));
  return names;
}

std::string board_diagram(const Board& board, const Layout& layout) {
  if (!layout.shape.is_one_grid()) return diagram_without_borders(board, layout);
  const int size = layout.size();
  const std::size_t width = layout.alphabet == Alphabet::kNumbers && size > 9 ? 2 : 1;
  const auto parted = [&](int a, int b) { return layout.shape.regions()[a] != layout.shape.regions()[b]; };
  // A gap between two rows or columns is drawn only if a border runs along some of it.
  std::vector<bool> gap_before(size);
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (cell % size > 0 && parted(cell - 1, cell)) gap_before[cell % size] = true;
  }
  std::string text;
  for (int first = 0; first < layout.cell_count(); first += size) {
    std::string rule = "  ";
    std::string row = "  ";
    for (int cell = first; cell < first + size; ++cell) {
      const char above = first > 0 && parted(cell - size, cell) ? '-' : ' ';
      const bool walled = cell > first && parted(cell - 1, cell);
      if (gap_before[cell - first]) {
        const bool crossed = first > 0 && (walled || parted(cell - size - 1, cell - size));
        const char before = rule.back();
        rule += {before, !crossed ? above : above == '-' || before == '-' ? '+' : '|', above};
        row += walled ? " | " : "   ";
      } else if (cell > first) {
        rule += above;
        row += ' ';
      }
      const std::string label = board[cell] == 0 ? "." : label_of(board[cell], layout.alphabet);
      rule.append(width, above);
      row.append(width - label.size(), ' ').append(label);
    }
    if (rule.find('-') != std::string::npos) text += rule.erase(rule.find_last_not_of(' ') + 1) + '\n';
    text += row + '\n';
  }
  return text;
}

Json links_json(const std::vector<PuzzleLink>& links) {
  Json json = Json::object();
  for (const PuzzleLink& link : links) json[std::string(link.key)] = link.url;
  return json;
}

std::string links_text(const std::vector<PuzzleLink>& links) {
  std::string text;
  for (const PuzzleLink& link : links) text += fmt::format("{}: {}\n", link.site, link.url);
  return text;
}

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

}  // namespace lens::app
