#include "formats/any_text.hpp"

#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "formats/text_lines.hpp"

namespace lens {

std::vector<ParsedPuzzle> parse_any_text(std::string_view bytes) {
  const std::string text = to_ascii(bytes);
  if (!is_grid_json(text)) return parse_puzzles(text);
  // JSON that is sound as it stands keeps the letters of its title that are beyond ASCII.
  if (bytes.starts_with('{') && Json::accept(bytes.substr(0, bytes.find("\n{"))))
    return parse_grid_json(bytes);
  return parse_grid_json(text);
}

bool is_link_or_json(std::string_view text) {
  return !link_in(text).empty() || is_grid_json(text);
}

}  // namespace lens
