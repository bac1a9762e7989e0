#include "formats/css_colour.hpp"

#include <fmt/format.h>

#include <charconv>

namespace lens {

Colour read_css_colour(std::string_view text, Colour otherwise) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string digits;
  for (const char digit : text) digits.append(text.size() <= 4 ? 2 : 1, digit);
  if (digits.size() == 6) digits += "ff";
  std::uint32_t bits = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end) return otherwise;
  const auto byte = [&](int index) { return static_cast<std::uint8_t>(bits >> (8 * index)); };
  return {byte(3), byte(2), byte(1), byte(0)};
}

std::string css_colour(Colour colour) {
  const std::string opaque = fmt::format("#{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue);
  return colour.alpha == 255 ? opaque : fmt::format("{}{:02X}", opaque, colour.alpha);
}

}  // namespace lens
