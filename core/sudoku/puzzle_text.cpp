#include "sudoku/puzzle_text.hpp"

#include <algorithm>
#include <optional>

namespace lens {
namespace {

constexpr std::size_t kSize = 9;
constexpr std::size_t kCells = kSize * kSize;
constexpr std::string_view kBlanks = ".0_*xX";
constexpr std::string_view kDecoration = " \t|!+,;\"'[]";

// Cells are ASCII. Anything beyond it is a byte-order mark, a special space, box drawing or part of a
// title, and becomes a space.
std::string to_ascii(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  const std::size_t width = big_endian || bytes.starts_with("\xFF\xFE") ? 2 : 1;
  std::string text;
  for (std::size_t i = 0; i + width <= bytes.size(); i += width) {
    const char low = bytes[big_endian ? i + 1 : i];
    const bool ascii = (low & 0x80) == 0 && (width == 1 || bytes[big_endian ? i : i + 1] == 0);
    if (low == '\n' && text.ends_with('\r')) text.pop_back();
    text += ascii && low != '\x1A' ? low : ' ';
  }
  std::replace(text.begin(), text.end(), '\r', '\n');
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

// Nothing if `text` holds anything but cells and decoration.
std::optional<Board> cells_in(std::string_view text) {
  Board cells;
  for (const char symbol : text) {
    if (symbol >= '1' && symbol <= '9') {
      cells.push_back(symbol - '0');
    } else if (kBlanks.find(symbol) != std::string_view::npos) {
      cells.push_back(0);
    } else if (kDecoration.find(symbol) == std::string_view::npos) {
      return std::nullopt;
    }
  }
  return cells;
}

// A spreadsheet row, where an empty field is an empty cell.
std::optional<Board> cells_in_fields(std::string_view line) {
  for (const std::string_view separator : {",", ";", "\t"}) {
    const std::vector<std::string_view> fields = split(line, separator);
    if (fields.size() < kSize) continue;
    Board cells;
    std::size_t used = 0;
    Board spelled_out;
    for (std::string_view field : fields) {
      if (field.size() == 3 && field.ends_with(".0")) field.remove_suffix(2);
      const std::optional<Board> cell = cells_in(field);
      if (!cell || cell->size() > 1) return std::nullopt;
      cells.push_back(cell->empty() ? 0 : cell->front());
      if (cell->empty()) continue;
      used = cells.size();
      spelled_out.push_back(cell->front());
    }
    if (spelled_out.size() == kSize) return spelled_out;  // its empty fields are spare columns
    cells.resize(std::max(used, cells.size() >= kCells ? kCells : kSize));
    return cells;
  }
  return std::nullopt;
}

// The first word of 81 cells; a name before it, or a rating or solution after it, is not part of it.
std::optional<Board> one_line_puzzle(std::string_view line) {
  for (const std::string_view word : split(line, " \t,;:|=\"")) {
    std::optional<Board> cells = cells_in(word);
    if (cells && cells->size() == kCells) return cells;
  }
  return std::nullopt;
}

bool is_rule(std::string_view line) {
  return line.find_first_of("-=") != std::string_view::npos &&
         line.find_first_not_of("-=+*|.:' \t") == std::string_view::npos;
}

// A line with other characters is a title, unless most of it is cells: then it is a puzzle with a typo.
bool is_mostly_cells(std::string_view line) {
  std::size_t cells = 0;
  std::size_t others = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::optional<Board> cell = cells_in(line.substr(i, 1));
    if (cell) cells += cell->size();
    if (!cell) ++others;
  }
  return cells >= kSize - 2 && cells > 4 * others;
}

class PuzzleCollector {
 public:
  void add_line(std::string_view line) {
    ++line_number_;
    line = line.substr(0, std::min(line.find('#'), line.find("//")));
    if (is_rule(line)) return;
    std::optional<Board> cells = one_line_puzzle(line);
    if (!cells) cells = cells_in_fields(line);
    if (!cells) cells = cells_in(line);
    if (!cells) {
      if (is_mostly_cells(line)) fail("it holds a character that is neither a digit nor a blank");
    } else if (cells->size() == kCells) {
      end_rows();
      puzzles_.push_back({.givens = std::move(*cells)});
    } else if (cells->size() == kSize) {
      add_row(*cells, line.find_first_not_of(kDecoration) == std::string_view::npos);
    } else if (!cells->empty()) {
      fail("it has " + std::to_string(cells->size()) + " cells, but a row has 9 and a puzzle 81");
    } else {
      // Blank lines may part all the rows of a puzzle, or its bands; anywhere else they end it.
      if (rows_.size() == kSize) double_spaced_ = true;
      if (!double_spaced_ && rows_.size() % (3 * kSize) != 0) end_rows();
    }
  }

  std::vector<ParsedPuzzle> finish() {
    end_rows();
    return std::move(puzzles_);
  }

 private:
  // A line of separators alone is an empty row, or a spreadsheet's spare one. Leading ones count only as far
  // as the puzzle needs them.
  void add_row(const Board& row, bool only_separators = false) {
    if (rows_.empty()) {
      first_row_line_ = line_number_;
      double_spaced_ = false;
    }
    if (only_separators && rows_.size() == spare_rows_ * kSize) ++spare_rows_;
    rows_.insert(rows_.end(), row.begin(), row.end());
    if (rows_.size() > kCells) {
      rows_.erase(rows_.begin(), rows_.begin() + kSize);
      --spare_rows_;
    }
    if (rows_.size() == kCells && spare_rows_ == 0) end_rows();
  }

  void end_rows() {
    if (!rows_spoiled_ && rows_.size() > spare_rows_ * kSize) {
      if (rows_.size() == kCells) {
        puzzles_.push_back({.givens = rows_});
      } else {
        report(first_row_line_,
               "the puzzle that starts here has " + std::to_string(rows_.size() / kSize) + " rows, not 9");
      }
    }
    rows_.clear();
    spare_rows_ = 0;
    rows_spoiled_ = false;
  }

  // A bad line takes the place of a row, so that its neighbours are not joined to another puzzle's rows.
  void fail(const std::string& cause) {
    report(line_number_, cause);
    rows_spoiled_ = true;
    add_row(Board(kSize));
  }

  void report(int line, const std::string& cause) {
    puzzles_.push_back({.error = "line " + std::to_string(line) + ": " + cause});
  }

  std::vector<ParsedPuzzle> puzzles_;
  Board rows_;
  std::size_t spare_rows_ = 0;  // at the start of `rows_`
  bool rows_spoiled_ = false;
  bool double_spaced_ = false;
  int line_number_ = 0;
  int first_row_line_ = 0;
};

}  // namespace

std::vector<ParsedPuzzle> parse_puzzles(std::string_view bytes) {
  const std::string text = to_ascii(bytes);
  PuzzleCollector collector;
  for (const std::string_view line : split(text, "\n")) collector.add_line(line);
  return collector.finish();
}

}  // namespace lens
