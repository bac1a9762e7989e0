#include "formats/css_colour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::pair<std::string_view, Colour> kCssNames[] = {{"none", kTransparent},
                                                             {"transparent", kTransparent},
                                                             {"black", kBlack},
                                                             {"white", kWhite},
                                                             {"gray", {128, 128, 128}},
                                                             {"grey", {128, 128, 128}},
                                                             {"lightgray", {211, 211, 211}},
                                                             {"lightgrey", {211, 211, 211}},
                                                             {"red", {255, 0, 0}},
                                                             {"orange", {255, 165, 0}},
                                                             {"yellow", {255, 255, 0}},
                                                             {"green", {0, 128, 0}},
                                                             {"blue", {0, 0, 255}},
                                                             {"purple", {128, 0, 128}},
                                                             {"pink", {255, 192, 203}}};

Colour read_rgb(std::string_view text, Colour otherwise) {
  const std::vector<std::string_view> parts = words_of(text, "rgba(), /");
  if (parts.size() != 3 && parts.size() != 4) return otherwise;
  std::array<std::uint8_t, 4> bytes = {0, 0, 0, 255};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    double value = 0;
    std::from_chars(parts[i].data(), parts[i].data() + parts[i].size(), value);
    bytes[i] = value > 0 ? static_cast<std::uint8_t>(std::min(i == 3 ? 255 * value : value, 255.0)) : 0;
  }
  return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

}  // namespace

Colour read_css_colour(std::string_view text, Colour otherwise) {
  if (text.starts_with("rgb")) return read_rgb(text, otherwise);
  for (const auto& [name, colour] : kCssNames) {
    if (name == text) return colour;
  }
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
