#include "formats/text_lines.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>

namespace lens {

// Cells are ASCII, or its full-width forms from U+FF01 on. Anything else is a byte-order mark, a special
// space, box drawing or part of a title, and becomes a space.
std::string to_ascii(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  const std::size_t width = big_endian || bytes.starts_with("\xFF\xFE") ? 2 : 1;
  std::string text;
  for (std::size_t i = 0; i + width <= bytes.size(); i += width) {
    const char low = bytes[big_endian ? i + 1 : i];
    const bool ascii = (low & 0x80) == 0 && (width == 1 || bytes[big_endian ? i : i + 1] == 0);
    const bool wide = width == 1 ? i >= 2 && bytes.substr(i - 2, 2) == "\xEF\xBC"
                                 : bytes[big_endian ? i : i + 1] == '\xFF' && (low & 0xC0) == 0;
    if (wide) {
      for (int lead = 0; lead < 2 && width == 1; ++lead) text.pop_back();
      text += static_cast<char>((low & 0x3F) + ' ');
      continue;
    }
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

std::optional<int> whole_number(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

std::string without_percent_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::uint8_t byte = 0;
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           std::from_chars(&text[i + 1], &text[i + 1] + 2, byte, 16).ptr == &text[i + 1] + 2;
    plain += is_escape ? static_cast<char>(byte) : text[i];
    i += is_escape ? 2 : 0;
  }
  return plain;
}

std::string without_file_scheme(const std::string& text) {
  for (const std::string_view start : {"file:///", "file://localhost/"}) {
    if (text.starts_with(start)) return without_percent_escapes(text.substr(start.size() - 1));
  }
  return text;
}

bool starts_comment(std::string_view text) {
  return text.starts_with('#') && (text.size() == 1 || text[1] < '0' || text[1] > '9');
}

bool has_comment(std::string_view text) {
  for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    if (starts_comment(text.substr(at))) return true;
  }
  return false;
}

bool is_rule(std::string_view line) {
  return line.find_first_of("-=") != std::string_view::npos &&
         line.find_first_not_of("-=+*|.:' \t") == std::string_view::npos;
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char character : text) lower += static_cast<char>(std::tolower(character));
  return lower;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words = split(text, separators);
  std::erase(words, "");
  return words;
}

}  // namespace lens
