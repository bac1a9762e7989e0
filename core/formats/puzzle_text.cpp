#include "formats/puzzle_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "formats/dashes.hpp"
#include "formats/declared_grid.hpp"
#include "formats/line_parts.hpp"
#include "formats/links.hpp"
#include "formats/other_sizes_text.hpp"
#include "formats/pencil_mark_text.hpp"
#include "formats/puzzle_heading.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::size_t kSize = 9;
constexpr std::size_t kCells = kSize * kSize;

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
  for (const std::string_view word : split(line, kWordSeparators)) {
    std::optional<Board> cells = cells_in(word);
    if (cells && cells->size() == kCells) return cells;
  }
  return std::nullopt;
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

// For a row of nine fields with one or two that are no cells, such as "n/a". Empty for any other line.
std::string fault_in_fields(std::string_view line) {
  for (const std::string_view separator : {",", ";", "\t", " "}) {
    std::vector<std::string_view> fields =
        separator == " " ? words_of(line, separator) : split(line, separator);
    while (fields.size() > kSize && fields.back().empty()) fields.pop_back();
    const auto is_bad = [](std::string_view field) { return cells_in(field).value_or(Board(2)).size() > 1; };
    const auto first = std::ranges::find_if(fields, is_bad);
    // A title in a spreadsheet's first field leaves the others empty.
    const auto cells = std::ranges::count_if(
        fields, [](std::string_view field) { return cells_in(field).value_or(Board()).size() == 1; });
    if (fields.size() != kSize || first == fields.end() || std::ranges::count_if(fields, is_bad) > 2 ||
        cells == 0)
      continue;
    std::string shown(first->substr(0, 20));
    std::erase_if(shown, [](char symbol) { return symbol < ' '; });
    return fmt::format("cell {} holds \"{}\", which is neither a digit nor a blank",
                       first - fields.begin() + 1, shown);
  }
  return {};
}

class PuzzleCollector {
 public:
  explicit PuzzleCollector(long first_line) : first_line_(first_line) {}

  [[nodiscard]] std::size_t lines_taken() const { return lines_taken_; }

  // It stops between two puzzles once no more than `lines_left` remain.
  std::vector<ParsedPuzzle> collect(const std::vector<std::string_view>& whole_lines,
                                    std::size_t lines_left = 0) {
    std::vector<std::string_view> bare_lines = whole_lines;
    for (std::string_view& line : bare_lines)
      line = line.substr(0, std::min({line.find('#'), line.find("//"), line.size() - link_in(line).size()}));
    const std::span<const std::string_view> lines = bare_lines;
    for (std::size_t index = 0; index < lines.size();) {
      lines_taken_ = index;
      if (index + lines_left >= lines.size() && is_between_puzzles()) return std::move(puzzles_);
      line_number_ = static_cast<int>(index) + 1;
      if (!in_saved_state_ && (add_side_by_side(whole_lines[index]) || add_link(whole_lines, index))) {
        ++index;
        continue;
      }
      if (const std::size_t count = add_pencil_marks(std::span(whole_lines).subspan(index)); count > 0) {
        index += count;
        continue;
      }
      // A SadMan file repeats its grid under [State], with the player's digits added.
      const std::vector<std::string_view> words = words_of(lines[index], " \t");
      if (words.size() == 1 && words[0].starts_with('[') && words[0].ends_with(']') && !cells_in(words[0])) {
        in_saved_state_ =
            lower_case(words[0]) == "[state]" || (in_saved_state_ && lower_case(words[0]) != "[puzzle]");
      }
      const std::size_t taken = in_saved_state_ || add_heading_line(lines[index]) ? 1
                                : declares_grid(heading_) ? add_declared_grid(lines.subspan(index))
                                                          : add_other_size(lines.subspan(index));
      if (taken == 0) add_line(lines[index]);
      index += std::max<std::size_t>(taken, 1);
    }
    if (lines_left > 0) {  // it has ended within a puzzle
      lines_taken_ = 0;
      return {};
    }
    end_rows();
    return std::move(puzzles_);
  }

 private:
  [[nodiscard]] bool is_between_puzzles() const { return rows_.empty() && !has_heading_ && !in_saved_state_; }

  // False unless the line holds several. Each gets the rules that stand above them.
  bool add_side_by_side(std::string_view line) {
    const std::vector<std::string_view> parts = puzzles_side_by_side(line);
    if (parts.empty()) return false;
    end_rows();
    const auto is_digits = [](std::string_view part) { return address_in_line(part).empty(); };
    const bool has_digits = std::ranges::any_of(parts, is_digits);
    const std::size_t first = puzzles_.size();
    for (const std::string_view part : parts) {
      PuzzleCollector collector(first_line_ + line_number_ - 1);
      collector.heading_ = heading_;
      collector.heading_spoiled_ = heading_spoiled_;
      for (ParsedPuzzle& found : collector.collect({part})) {
        // A link beside a puzzle's digits may be only its source, or the same puzzle again.
        const bool is_repeat = puzzles_.size() > first && puzzles_.back().puzzle == found.puzzle;
        if (is_digits(part) || !has_digits || !(is_short_link(link_in(part)) || is_repeat))
          puzzles_.push_back(std::move(found));
      }
    }
    heading_ = {};
    heading_spoiled_ = has_heading_ = false;
    return true;
  }

  // False if that line holds none, or only says where a grid came from.
  bool add_link(std::span<const std::string_view> lines, std::size_t index) {
    if (address_in_line(lines[index]).empty()) return false;
    const std::string_view link = link_in(lines[index]);
    if (is_short_link(link) && credits_a_grid(lines, index)) return false;
    end_rows();
    try {
      if (link.empty())
        throw std::runtime_error(
            "this site's links are not read; use one of SudokuPad, f-puzzles, Sudoku Maker, Penpa+, "
            "SudokuWiki "
            "or Sudoku Exchange");
      puzzles_.push_back({read_link(link)});
    } catch (const std::runtime_error& error) {
      report(line_number_, error.what());
      puzzles_.back().sudokupad_key = sudokupad_key_in(link);
    }
    return true;
  }

  // The number of lines that it has taken.
  std::size_t add_pencil_marks(std::span<const std::string_view> lines) {
    PencilMarkGrid grid = rows_.empty() && !in_saved_state_ ? match_pencil_marks(lines) : PencilMarkGrid();
    if (grid.line_count == 0) return 0;
    const std::size_t before = puzzles_.size();
    add_nine(line_number_, std::move(grid.givens));
    if (puzzles_.size() > before) puzzles_.back().play = std::move(grid.play);
    return grid.line_count;
  }

  bool add_heading_line(std::string_view line) {
    try {
      const bool is_heading = read_heading_line(line, heading_);
      has_heading_ |= is_heading;
      return is_heading;
    } catch (const std::runtime_error& error) {
      report(line_number_, error.what());
      heading_spoiled_ = has_heading_ = true;
      return true;
    }
  }

  // The number of lines that it has taken. After a fault, that is all up to the next blank line.
  std::size_t add_declared_grid(std::span<const std::string_view> lines) {
    const auto is_blank = [](std::string_view line) { return words_of(line, " \t").empty(); };
    if (is_blank(lines[0])) return 1;
    end_rows();
    std::size_t count = 0;
    try {
      Puzzle puzzle = read_declared_grid(heading_, lines, count);
      add_puzzle(line_number_, [&] { return std::move(puzzle); });
    } catch (const std::runtime_error& error) {
      report(line_number_ + std::max(static_cast<int>(count) - 1, 0), error.what());
      count = std::find_if(lines.begin() + count, lines.end(), is_blank) - lines.begin();
    }
    return std::max<std::size_t>(count, 1);
  }

  // The number of lines that it has taken.
  std::size_t add_other_size(std::span<const std::string_view> lines) {
    if (rows_.size() > spare_rows_ * kSize || one_line_puzzle(lines[0]) ||
        cells_in(lines[0]).value_or(Board()).size() == kCells)
      return 0;
    const GridMatch match = match_other_size(lines);
    if (match.line_count > 0) end_rows();
    for (const WrittenGrid& grid : match.grids)
      add_puzzle(line_number_, [&] { return read_written_grid(grid, heading_); });
    if (!match.error.empty()) report(line_number_ + static_cast<int>(match.error_line), match.error);
    return match.line_count;
  }

  void add_nine(int line, Board givens) {
    add_puzzle(line, [&] { return Puzzle{read_layout(kSize, heading_), std::move(givens)}; });
  }

  // Without the rule on a bad heading line, the puzzle would be another one.
  template <typename Read>
  void add_puzzle(int line, Read read) {
    try {
      if (!heading_spoiled_) puzzles_.push_back({{read()}});
    } catch (const std::runtime_error& error) {
      report(line, error.what());
    }
    heading_ = {};
    heading_spoiled_ = has_heading_ = false;
  }

  void add_line(std::string_view line) {
    if (is_rule(line)) return;
    std::optional<Board> cells = one_line_puzzle(line);
    if (!cells) cells = cells_in_fields(line);
    if (!cells) cells = cells_in(line);
    if (!cells) {
      if (const std::string fault = fault_in_fields(line); !fault.empty()) return fail(fault);
      if (is_mostly_cells(line)) fail("it holds a character that is neither a digit nor a blank");
    } else if (cells->size() == kCells) {
      end_rows();
      add_nine(line_number_, std::move(*cells));
    } else if (cells->size() == kSize) {
      add_row(*cells, line.find_first_not_of(kDecoration) == std::string_view::npos);
    } else if (!cells->empty()) {
      fail(fmt::format("it has {} cells, but a row has 9 and a puzzle 81", cells->size()));
    } else {
      // Blank lines may part all the rows of a puzzle, or its bands; anywhere else they end it.
      if (rows_.size() == kSize) double_spaced_ = true;
      if (!double_spaced_ && rows_.size() % (3 * kSize) != 0) end_rows();
    }
  }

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
        add_nine(first_row_line_, rows_);
      } else {
        report(first_row_line_,
               fmt::format("the puzzle that starts here has {} rows, not 9", rows_.size() / kSize));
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
    puzzles_.push_back({.error = fmt::format("line {}: {}", first_line_ - 1 + line, cause)});
    heading_ = {};
  }

  long first_line_;
  std::size_t lines_taken_ = 0;
  std::vector<ParsedPuzzle> puzzles_;
  LayoutText heading_;  // of the next puzzle
  bool has_heading_ = false;
  bool heading_spoiled_ = false;
  bool in_saved_state_ = false;
  Board rows_;
  std::size_t spare_rows_ = 0;  // at the start of `rows_`
  bool rows_spoiled_ = false;
  bool double_spaced_ = false;
  int line_number_ = 0;
  int first_row_line_ = 0;
};

}  // namespace

std::vector<ParsedPuzzle> parse_puzzles(std::string_view bytes, long first_line) {
  std::string text = to_ascii(bytes);
  take_dashes_as_blanks(text);
  return PuzzleCollector(first_line).collect(split(text, "\n"));
}

std::vector<ParsedPuzzle> take_puzzles(std::string& text, long first_line) {
  constexpr std::size_t kLongestPuzzleLines = 100;
  take_dashes_as_blanks(text);
  const std::vector<std::string_view> lines = split(text, "\n");
  PuzzleCollector collector(first_line);
  std::vector<ParsedPuzzle> puzzles = collector.collect(lines, kLongestPuzzleLines);
  text.erase(0, lines[collector.lines_taken()].data() - text.data());
  return puzzles;
}

std::string write_puzzle(const Puzzle& puzzle) {
  const auto& [layout, givens] = puzzle;
  std::string text = write_heading(layout);
  if (text.empty() && layout.size() == kSize) return to_text(givens) + '\n';
  const bool has_numbers = layout.alphabet == Alphabet::kNumbers;
  for (int row = 0; row < layout.shape.span().row; ++row) {
    for (int column = 0; column < layout.shape.span().column; ++column) {
      const std::optional<Cell> cell = layout.shape.cell_at({row, column});
      const std::string label = !cell                ? " "
                                : givens[*cell] == 0 ? "."
                                                     : label_of(givens[*cell], layout.alphabet);
      text.append(has_numbers ? 3 - label.size() : 0, ' ').append(label);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace lens
