#include "formats/any_text.hpp"

#include <algorithm>

#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "formats/text_lines.hpp"

namespace lens {

std::vector<ParsedPuzzle> parse_any_text(std::string_view bytes, long first_line) {
  const std::string text = to_ascii(bytes);
  if (!is_grid_json(text)) return parse_puzzles(text, first_line);
  // JSON that is sound as it stands keeps the letters of its title that are beyond ASCII.
  if (bytes.starts_with('{') && Json::accept(bytes.substr(0, bytes.find("\n{"))))
    return parse_grid_json(bytes, first_line);
  return parse_grid_json(text, first_line);
}

bool is_link_or_json(std::string_view text) {
  return !link_in(text).empty() || is_grid_json(text);
}

void read_any_text(std::istream& input, const std::function<void(const ParsedPuzzle&)>& take) {
  constexpr std::size_t kPartBytes = 1 << 17;
  std::string pending;
  long first_line = 1;
  bool is_json = false;
  while (input) {
    // It grows while nothing can be taken, so that no text is parsed over and over.
    std::string part(std::max(kPartBytes, pending.size()), '\0');
    part.resize(input.read(part.data(), std::ssize(part)).gcount());
    if (std::string rest; std::getline(input, rest)) part.append(rest).append(input.eof() ? "" : "\n");
    pending += part;
    // A part of UTF-16 would lack its mark.
    if (!input || pending.starts_with("\xFF\xFE") || pending.starts_with("\xFE\xFF")) continue;

    is_json = is_json || is_grid_json(pending);
    if (!is_json) pending = to_ascii(pending);
    const long lines_before = std::ranges::count(pending, '\n');
    const std::size_t last_object = pending.rfind("\n{") + 1;
    std::ranges::for_each(is_json ? parse_any_text(pending.substr(0, last_object), first_line)
                                  : take_puzzles(pending, first_line),
                          take);
    if (is_json) pending.erase(0, last_object);
    first_line += lines_before - std::ranges::count(pending, '\n');
  }
  std::ranges::for_each(parse_any_text(pending, first_line), take);
}

}  // namespace lens
