#include "formats/line_parts.hpp"

#include <algorithm>
#include <array>

#include "formats/links.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::string_view kEndsOfWords = " \t,;:|=\"'[]";
constexpr std::string_view kEndsOfLinks = " \t,;|\"'<>";
constexpr std::array kCellCounts = {16, 36, 64, 81, 144, 256};

bool is_blank_cell(char symbol) {
  return kBlanks.find(symbol) != std::string_view::npos;
}

bool is_cell(char symbol) {
  return is_blank_cell(symbol) || (symbol >= '1' && symbol <= '9') || (symbol >= 'A' && symbol <= 'G');
}

bool is_whole_grid(long cells) {
  return std::ranges::count(kCellCounts, cells) > 0;
}

// A long word with a typo counts, so that it gets its error. A number of 16 digits does not.
bool is_like_a_puzzle(std::string_view word) {
  constexpr long kNearlyNineRows = 72;
  constexpr long kFewestOfACutOne = 28;  // more than a band
  const long cells = std::ranges::count_if(word, is_cell);
  const bool is_cut_off = cells >= kFewestOfACutOne && std::ranges::any_of(word, is_blank_cell) &&
                          !std::ranges::all_of(word, is_blank_cell);
  if (cells >= kNearlyNineRows || (is_cut_off && !is_whole_grid(cells)))
    return 10 * cells > 9 * std::ssize(word);
  if (cells != std::ssize(word) || !is_whole_grid(cells)) return false;
  return std::ranges::all_of(word, [&](char symbol) {
    return is_blank_cell(symbol) || long{symbol - '0'} * (symbol - '0') <= cells;
  });
}

bool is_solution_of(std::string_view word, std::string_view puzzle) {
  const auto is_open = [&](char symbol) { return symbol != '0' ? is_blank_cell(symbol) : word.size() <= 81; };
  return word != puzzle && std::ranges::none_of(word, is_open) &&
         std::ranges::equal(word, puzzle, [](char a, char b) { return a == b || is_blank_cell(b); });
}

enum class Neighbour { kNone, kAddress, kRow, kOneLinePuzzle };

Neighbour kind_of(std::string_view line) {
  constexpr long kShortestRow = 4;
  constexpr long kLongestRow = 33;  // of 16 numbers
  if (!address_in_line(line).empty()) return Neighbour::kAddress;
  const long cells = std::ranges::count_if(line, is_cell);
  const auto is_of_a_row = [](char symbol) {
    return is_cell(symbol) || kDecoration.find(symbol) != std::string_view::npos;
  };
  if (cells >= kShortestRow && std::ranges::all_of(line, is_of_a_row))
    return cells <= kLongestRow ? Neighbour::kRow : Neighbour::kOneLinePuzzle;
  return std::ranges::any_of(words_of(line, kEndsOfWords), is_like_a_puzzle) ? Neighbour::kOneLinePuzzle
                                                                             : Neighbour::kNone;
}

// Past titles and blank lines.
Neighbour nearest(std::span<const std::string_view> lines, std::size_t index, int step) {
  constexpr int kFarthestLines = 100;  // a killer's cages stand between a credit and its grid
  for (int distance = 1; distance <= kFarthestLines; ++distance) {
    const long at = static_cast<long>(index) + long{step} * distance;
    if (at < 0 || at >= std::ssize(lines)) break;
    if (const Neighbour kind = kind_of(lines[at]); kind != Neighbour::kNone) return kind;
  }
  return Neighbour::kNone;
}

}  // namespace

std::string_view address_in_line(std::string_view line) {
  if (const std::string_view link = link_in(line); !link.empty()) return link;
  const std::size_t slashes = line.find("//");
  const std::string_view before = line.substr(0, slashes);
  const bool is_address = slashes != std::string_view::npos && !has_comment(before) &&
                          (before.ends_with("http:") || before.ends_with("https:"));
  return is_address ? line.substr(before.rfind("http")) : "";
}

std::vector<std::string_view> puzzles_side_by_side(std::string_view line) {
  std::vector<std::string_view> parts;
  bool is_in_link = false;
  for (std::size_t at = line.find_first_not_of(kEndsOfWords); at != std::string_view::npos;
       at = line.find_first_not_of(kEndsOfWords, at)) {
    const std::string_view rest = line.substr(at);
    if (starts_comment(rest) || (rest.starts_with('#') && link_in(rest).empty()) || rest.starts_with("//"))
      break;
    std::string_view word = rest.substr(0, rest.find_first_of(kEndsOfWords));
    const bool may_start_link = word == "http" || word == "https" || word == "sudokupad" ||
                                word.find('/') != std::string_view::npos || !link_in(word).empty();
    if (const std::string_view link = may_start_link ? rest.substr(0, rest.find_first_of(kEndsOfLinks)) : "";
        !address_in_line(link).empty()) {
      parts.push_back(word = link);
      is_in_link = true;
    } else if (is_like_a_puzzle(word)) {
      parts.push_back(word);
      is_in_link = false;
    } else if (is_in_link) {  // a '+' may have become a space
      parts.back() = {parts.back().begin(), word.end()};
    }
    at += word.size();
  }
  // The rows of one large grid may each look like a small one.
  if (parts.size() < 2 || (parts[0].size() == 16 && is_whole_grid(std::ranges::count_if(line, is_cell))))
    return {};
  std::vector<std::string_view> puzzles;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const bool is_solution = (index > 0 && is_solution_of(parts[index], parts[index - 1])) ||
                             (index + 1 < parts.size() && is_solution_of(parts[index], parts[index + 1]));
    if (!is_solution) puzzles.push_back(parts[index]);
  }
  return puzzles;
}

bool credits_a_grid(std::span<const std::string_view> lines, std::size_t index) {
  const Neighbour before = nearest(lines, index, -1);
  const Neighbour after = nearest(lines, index, 1);
  if (after == Neighbour::kRow || (before == Neighbour::kRow && after == Neighbour::kNone)) return true;
  // In a list with a puzzle to a line, a bare address is one of the puzzles, unless it heads the list.
  const std::string_view line = lines[index];
  const bool is_bare =
      words_of(line.substr(0, std::min(line.find("http"), line.size() - address_in_line(line).size())),
               " \t\"<-*")
          .empty();
  if (after == Neighbour::kOneLinePuzzle) return !is_bare || before == Neighbour::kNone;
  return !is_bare && before != Neighbour::kNone && before != Neighbour::kAddress;
}

}  // namespace lens
