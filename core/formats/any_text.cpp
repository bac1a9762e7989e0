#include "formats/any_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::size_t kLongestLine = 2'000'000;  // bytes; as much as a link may unpack to
constexpr std::string_view kLineEnds = "\r\n";

// Where the first line beyond the limit starts.
std::optional<std::size_t> overlong_line_in(std::string_view bytes) {
  for (std::size_t start = 0; bytes.size() - start > kLongestLine;) {
    const std::size_t last_end = bytes.substr(start, kLongestLine + 1).find_last_of(kLineEnds);
    if (last_end == std::string_view::npos) return start;
    start += last_end + 1;
  }
  return std::nullopt;
}

std::vector<ParsedPuzzle> parse_within_limit(std::string_view bytes, long first_line) {
  const std::string text = to_ascii(bytes);
  if (!is_grid_json(text)) return parse_puzzles(text, first_line);
  // JSON that is sound as it stands keeps the letters of its title that are beyond ASCII.
  const bool is_sound =
      (bytes.starts_with('{') || bytes.starts_with('[')) &&
      Json::accept(bytes.substr(0, bytes.starts_with('{') ? bytes.find("\n{") : bytes.size()));
  return parse_grid_json(is_sound ? bytes : text, first_line);
}

// `count` bytes, and then the rest of their line as far as the limit.
std::string read_part(std::istream& input, std::size_t count) {
  std::string part(count, '\0');
  part.resize(input.read(part.data(), std::ssize(part)).gcount());
  for (char byte = 0; part.size() <= count + kLongestLine && byte != '\n' && input.get(byte);) part += byte;
  return part;
}

}  // namespace

std::vector<ParsedPuzzle> parse_any_text(std::string_view bytes, long first_line) {
  const std::optional<std::size_t> overlong = overlong_line_in(bytes);
  const std::string_view within = bytes.substr(0, overlong.value_or(bytes.size()));
  std::vector<ParsedPuzzle> puzzles = parse_within_limit(within, first_line);
  for (ParsedPuzzle& puzzle : puzzles) tidy(puzzle.heading);
  if (overlong)
    puzzles.push_back({.error = fmt::format(
                           "line {}: it is longer than the limit of {} MB, so nothing from there on is read",
                           first_line + std::ranges::count(within, '\n'), kLongestLine / 1'000'000)});
  return puzzles;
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
    pending += read_part(input, std::max(kPartBytes, pending.size()));
    if (overlong_line_in(pending)) break;
    if (pending.size() > kLargestWholeText)
      return take(
          {.error = fmt::format(
               "line {}: what starts here cannot be read in parts, and is larger than the limit of {} MB",
               first_line, kLargestWholeText / 1'000'000)});
    // A part of UTF-16 would lack its mark, and one of a JSON array its brackets.
    if (!input || pending.starts_with("\xFF\xFE") || pending.starts_with("\xFE\xFF") ||
        opens_array_of_puzzles(pending))
      continue;

    is_json = is_json || is_grid_json(pending);
    if (!is_json) pending = to_ascii(pending);
    const long lines_before = std::ranges::count(pending, '\n');
    const std::size_t last_object = pending.rfind("\n{") + 1;
    for (ParsedPuzzle& puzzle : is_json ? parse_any_text(pending.substr(0, last_object), first_line)
                                        : take_puzzles(pending, first_line)) {
      tidy(puzzle.heading);
      take(puzzle);
    }
    if (is_json) pending.erase(0, last_object);
    first_line += lines_before - std::ranges::count(pending, '\n');
  }
  std::ranges::for_each(parse_any_text(pending, first_line), take);
}

}  // namespace lens
