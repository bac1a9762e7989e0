#include "formats/links.hpp"

#include <algorithm>

#include "formats/lz_string.hpp"

namespace lens {
namespace {

std::string json_array(const std::vector<std::string>& items) {
  std::string text = "[";
  for (const std::string& item : items) text.append(text.size() > 1 ? "," : "").append(item);
  return text + ']';
}

// An object's opening and its `cells`.
std::string fpuzzles_cells(const std::vector<int>& cells, int size) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) {
    names.push_back(std::string("\"R") + std::to_string(cell / size + 1) + 'C' +
                    std::to_string(cell % size + 1) + '"');
  }
  return std::string("{\"cells\":") + json_array(names);
}

// The format's values are 1..size, whatever the page prints. Its own boxes are never taller than wide.
std::string fpuzzles_grid(const Layout& layout, const Board& givens) {
  int usual_box_rows = 1;
  for (int rows = 2; rows * rows <= layout.size; ++rows) {
    if (layout.size % rows == 0) usual_box_rows = rows;
  }
  const bool names_regions = box_rows_of(layout) != usual_box_rows;
  std::vector<std::string> rows;
  std::vector<std::string> row;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    std::string fields;
    if (givens[cell] != 0)
      fields.append(",\"value\":").append(std::to_string(givens[cell])).append(",\"given\":true");
    if (names_regions) fields.append(",\"region\":").append(std::to_string(layout.regions[cell]));
    row.push_back(std::string("{") + fields.erase(0, 1) + '}');
    if (std::ssize(row) < layout.size) continue;
    rows.push_back(json_array(row));
    row.clear();
  }
  return json_array(rows);
}

std::string fpuzzles_json(const Rules& rules, const Board& givens) {
  std::string json = "{\"size\":";
  json.append(std::to_string(rules.size)).append(",\"grid\":").append(fpuzzles_grid(rules, givens));
  if (rules.diagonals) json += R"(,"diagonal+":true,"diagonal-":true)";
  std::vector<std::string> windows;
  for (std::size_t group = 3 * rules.size + (rules.diagonals ? 2 : 0); group < rules.groups.size(); ++group) {
    windows.push_back(fpuzzles_cells(rules.groups[group], rules.size) + '}');
  }
  if (!windows.empty()) json.append(",\"extraregion\":").append(json_array(windows));
  std::vector<std::string> cages;
  for (const Cage& cage : rules.cages) {
    std::string& entry = cages.emplace_back(fpuzzles_cells(cage.cells, rules.size));
    if (cage.sum != 0) entry.append(R"(,"value":")").append(std::to_string(cage.sum)).append("\"");
    entry += '}';
  }
  if (!cages.empty()) json.append(",\"killercage\":").append(json_array(cages));
  return json + '}';
}

}  // namespace

std::vector<PuzzleLink> puzzle_links(const Layout& layout, const Board& givens) {
  // Base64's '+', '/' and '=' stand for themselves in a URL's path, so they are not escaped.
  const std::string packed = lz_string_base64(fpuzzles_json(Rules(layout), givens));
  std::vector<PuzzleLink> links = {{"sudokupad", "SudokuPad", "https://sudokupad.app/fpuzzles" + packed}};
  if (layout.size != 9 || variant_name(layout) != "classic") return links;
  std::string digits = to_text(givens);
  std::ranges::replace(digits, '.', '0');
  links.push_back({"sudokuwiki", "SudokuWiki", "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits});
  links.push_back({"sudokuexchange", "Sudoku Exchange", "https://sudokuexchange.com/play/?s=" + digits});
  return links;
}

}  // namespace lens
