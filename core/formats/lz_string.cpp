#include "formats/lz_string.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <stdexcept>
#include <vector>

// The format is LZW whose dictionary starts empty: a character is spelled out on its first use. Each code is
// as wide as the highest one so far, and is written from its lowest bit.
namespace lens {
namespace {

constexpr unsigned kNewCharacter = 0;
constexpr unsigned kNewWideCharacter = 1;
constexpr unsigned kEndOfText = 2;
constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

class BitReader {
 public:
  explicit BitReader(std::string_view digits) : digits_(digits) {}

  unsigned read(unsigned width) {
    unsigned number = 0;
    for (unsigned i = 0; i < width; ++i, ++position_) {
      if (position_ % 6 == 0)
        digit_ = position_ / 6 < digits_.size() ? kDigits.find(digits_[position_ / 6]) : kDigits.size();
      if (digit_ >= kDigits.size())
        throw std::runtime_error("it is cut off or damaged; copy the whole link again");
      number |= static_cast<unsigned>((digit_ >> (5 - position_ % 6)) & 1U) << i;
    }
    return number;
  }

 private:
  std::string_view digits_;
  std::size_t position_ = 0;  // in bits
  std::size_t digit_ = 0;
};

std::string base64_of(std::vector<bool> bits) {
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

std::string expand_lz_string_base64(std::string_view packed) {
  constexpr std::size_t kMaxCharacters = 2'000'000;
  // Each phrase is a stretch of the text so far.
  struct Span {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  BitReader bits(packed);
  std::u16string text;
  std::vector<Span> phrases(kEndOfText + 1);
  for (Span previous; true;) {
    const std::size_t code = bits.read(previous.length == 0 ? 2 : std::bit_width(phrases.size()));
    if (code == kEndOfText) break;
    const std::size_t start = text.size();
    if (code <= kNewWideCharacter) {
      text += static_cast<char16_t>(bits.read(code == kNewCharacter ? 8 : 16));
      phrases.push_back({start, 1});
    }
    if (previous.length > 0) phrases.push_back({previous.start, previous.length + 1});
    if (code >= phrases.size()) throw std::runtime_error("it is damaged; copy the whole link again");
    // One by one, as the newest phrase ends with its own first character.
    for (std::size_t i = 0; i < phrases[code].length; ++i) text += text[phrases[code].start + i];
    if (text.size() > kMaxCharacters)
      throw std::runtime_error("it expands to more than 2 MB, which no puzzle needs");
    previous = {start, text.size() - start};
  }
  std::string escaped;
  for (const char16_t character : text) {
    if (character < 0x80) {
      escaped += static_cast<char>(character);
    } else {
      escaped += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    }
  }
  return escaped;
}

}  // namespace lens
