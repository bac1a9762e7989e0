#pragma once

#include <functional>
#include <istream>

#include "formats/puzzle_text.hpp"

namespace lens {

// In bytes, for a text that has to be held whole.
inline constexpr std::size_t kLargestWholeText = 32'000'000;

// The puzzles in text of any form that `solve` reads: grids, links, our JSON or that of f-puzzles. A line of
// more than 2 MB ends it with an error.
std::vector<ParsedPuzzle> parse_any_text(std::string_view bytes, long first_line = 1);

// The same a part at a time, so that a long list takes no more memory than a short one.
void read_any_text(std::istream& input, const std::function<void(const ParsedPuzzle&)>& take);

// Whether an argument is a puzzle itself, even though it holds a '/' as a path does.
bool is_link_or_json(std::string_view text);

}  // namespace lens
