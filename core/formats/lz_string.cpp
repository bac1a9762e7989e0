#include "formats/lz_string.hpp"

#include <bit>
#include <map>
#include <vector>

// The format is LZW whose dictionary starts empty: a character is spelled out on its first use. Each code is
// as wide as the highest one so far, and is written from its lowest bit.
namespace lens {
namespace {

constexpr unsigned kNewCharacter = 0;
constexpr unsigned kEndOfText = 2;

std::string base64_of(std::vector<bool> bits) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  bits.resize((bits.size() / 6 + 1) * 6);
  std::string text;
  for (std::size_t first = 0; first < bits.size(); first += 6) {
    std::size_t digit = 0;
    for (std::size_t i = first; i < first + 6; ++i) digit = 2 * digit + (bits[i] ? 1 : 0);
    text += kDigits[digit];
  }
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

}  // namespace

std::string lz_string_base64(std::string_view text) {
  std::vector<bool> bits;
  const auto write = [&](unsigned number, unsigned width) {
    for (unsigned i = 0; i < width; ++i) bits.push_back(((number >> i) & 1U) != 0);
  };
  std::map<std::string_view, unsigned> codes;
  unsigned highest_code = kEndOfText;
  auto latest = codes.end();
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && codes.contains(text.substr(0, length + 1))) ++length;
    const auto [phrase, is_new] = codes.try_emplace(text.substr(0, length), highest_code + 1);
    write(is_new ? kNewCharacter : phrase->second, std::bit_width(highest_code));
    if (is_new) {
      write(static_cast<unsigned char>(text[0]), 8);
      ++highest_code;
      // A new character is numbered before the phrase that ends with it.
      if (latest != codes.end()) std::swap(phrase->second, latest->second);
    }
    latest = codes.try_emplace(text.substr(0, length + 1), ++highest_code).first;
    text.remove_prefix(length);
  }
  write(kEndOfText, std::bit_width(highest_code));
  return base64_of(std::move(bits));
}

}  // namespace lens
