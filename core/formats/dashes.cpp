#include "formats/dashes.hpp"

#include <algorithm>
#include <map>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

// How many cells a line would have if its dashes were blanks; 0 if it has other blanks, or more than cells.
long cells_with_dashes(std::string_view line) {
  if (line.find_first_not_of("-123456789 \t|,;\"") != std::string_view::npos) return 0;
  return std::ranges::count_if(line,
                               [](char symbol) { return symbol == '-' || (symbol >= '1' && symbol <= '9'); });
}

bool mixes_dashes_and_digits(std::string_view line) {
  return line.find('-') != std::string_view::npos &&
         line.find_first_of("123456789") != std::string_view::npos;
}

}  // namespace

void take_dashes_as_blanks(std::string& text) {
  const auto replace_in = [&](std::string_view part) {
    const auto first = text.begin() + (part.data() - text.data());
    std::replace(first, first + std::ssize(part), '-', '.');
  };
  const std::vector<std::string_view> lines = split(text, "\n");
  std::map<long, int> rows_by_length;
  for (const std::string_view line : lines) {
    if (!mixes_dashes_and_digits(line)) continue;
    ++rows_by_length[cells_with_dashes(line)];
    for (const std::string_view word : split(line, kWordSeparators)) {
      if (const long cells = cells_with_dashes(word);
          mixes_dashes_and_digits(word) && (cells == 81 || cells == 36 || cells == 16))
        replace_in(word);
    }
  }
  // Nine dashes alone are an empty row only where other rows have dashes too.
  for (const std::string_view line : lines) {
    const long cells = cells_with_dashes(line);
    const bool is_row = (cells == 4 || cells == 6 || cells == 8 || cells == 9) && rows_by_length[cells] > 1;
    if (is_row || (cells == 81 && mixes_dashes_and_digits(line))) replace_in(line);
  }
}

}  // namespace lens
