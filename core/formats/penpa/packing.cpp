#include "formats/penpa/packing.hpp"

#include <zlib.h>

#include <map>
#include <stdexcept>

namespace lens::penpa {
namespace {

// A '+' may have become a space.
std::vector<Bytef> from_base64(std::string_view text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<Bytef> bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char symbol : text) {
    const std::size_t digit = kDigits.find(symbol == ' ' ? '+' : symbol);
    if (digit == std::string_view::npos) break;
    bits = (bits << 6 | digit) & 0xFFFF;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes.push_back(static_cast<Bytef>(bits >> count));
  }
  return bytes;
}

}  // namespace

std::string inflated(std::string_view data) {
  constexpr std::size_t kMostBytes = 2'000'000;
  std::vector<Bytef> packed = from_base64(data);
  std::string text(kMostBytes, '\0');
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  stream.next_out = reinterpret_cast<Bytef*>(text.data());
  stream.avail_out = kMostBytes;
  const int result = inflateInit2(&stream, -MAX_WBITS) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
  text.resize(stream.total_out);
  inflateEnd(&stream);
  if (result == Z_STREAM_END) return text;
  throw std::runtime_error(text.size() == kMostBytes ? "it expands to more than 2 MB, which no puzzle needs"
                                                     : "it is cut off or damaged; copy the whole link again");
}

Json expanded(std::string_view line) {
  static const std::map<char, std::string_view> kWords = {
      {'S', "surface"},     {'L', "line"},        {'E', "lineE"},   {'W', "wall"},
      {'C', "cage"},        {'N', "number"},      {'Y', "symbol"},  {'1', "numberS"},
      {'F', "freeline"},    {'2', "freelineE"},   {'T', "thermo"},  {'3', "arrows"},
      {'D', "direction"},   {'0', "squareframe"}, {'5', "polygon"}, {'4', "deletelineE"},
      {'6', "killercages"}, {'7', "nobulbthermo"}};
  std::string json;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != 'z' || at + 1 == line.size()) {
      json += line[at];
    } else if (const char code = line[++at]; code == 'Z' || code == 'O') {
      json += code == 'Z' ? "z" : "null";
    } else {
      json.append("\"").append(kWords.contains(code) ? kWords.at(code) : line.substr(at - 1, 2)).append("\"");
    }
  }
  return parse_untrusted_json(json);
}

}  // namespace lens::penpa
