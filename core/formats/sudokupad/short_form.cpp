#include "formats/sudokupad/short_form.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lens::sudokupad {
namespace {

using LongKey = std::pair<std::string_view, std::string_view>;
constexpr LongKey kLongKeys[] = {{"c", "color"},
                                 {"ca", "cages"},
                                 {"ct", "center"},
                                 {"c1", "borderColor"},
                                 {"c2", "backgroundColor"},
                                 {"ce", "cells"},
                                 {"cs", "cellSize"},
                                 {"a", "arrows"},
                                 {"o", "overlays"},
                                 {"u", "underlays"},
                                 {"w", "width"},
                                 {"h", "height"},
                                 {"v", "value"},
                                 {"vd", "videos"},
                                 {"l", "lines"},
                                 {"r", "rounded"},
                                 {"re", "regions"},
                                 {"fs", "fontSize"},
                                 {"th", "thickness"},
                                 {"hl", "headLength"},
                                 {"wp", "wayPoints"},
                                 {"t", "title"},
                                 {"te", "text"},
                                 {"d", "duration"}};

// Copies the string that starts at `at` in double quotes, and returns where it ends.
std::size_t copy_string(std::string_view text, std::size_t at, std::string& json) {
  const char quote = text[at];
  json += '"';
  for (++at; at < text.size() && text[at] != quote; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      if (text[++at] != '\'') json += '\\';
    } else if (text[at] == '"') {
      json += '\\';
    }
    json += text[at] == '\n' ? "\\n" : std::string(1, text[at]);
  }
  json += '"';
  return at + 1;
}

std::string spelled_out(std::string_view word, std::string_view key) {
  // A colour may be all digits.
  if (key.ends_with("olor") || key == "textStroke" || key == "fontC" || key == "outlineC")
    return word == "null" ? "null"
                          : fmt::format("\"{}\"", word == "#0"   ? "#000"
                                                  : word == "#F" ? "#FFF"
                                                                 : word);
  if (word == "t" || word == "f") return word == "t" ? "true" : "false";
  const bool is_number = word.find_first_not_of("0123456789.-+e") == std::string_view::npos &&
                         word[0] != 'e' && (word[0] != '0' || word.size() == 1 || word[1] == '.');
  return is_number || word == "true" || word == "false" || word == "null" ? std::string(word)
                                                                          : fmt::format("\"{}\"", word);
}

}  // namespace

std::string as_plain_json(std::string_view text) {
  constexpr std::string_view kSigns = "{}[],:'\" \t\r\n";
  std::string json;
  std::string_view key;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (letter == '\'' || letter == '"') {
      at = copy_string(text, at, json);
      key = {};
    } else if (kSigns.find(letter) != std::string_view::npos) {
      const char before = json.empty() ? ' ' : json.back();
      if ((letter == ',' && (before == ',' || before == '[')) || (letter == ']' && before == ','))
        json += "{}";
      if (letter > ' ') json += letter;
      ++at;
    } else {
      const std::string_view word = text.substr(at, text.find_first_of(kSigns, at) - at);
      at += word.size();
      if (at < text.size() && text[at] == ':') {
        const auto* known = std::ranges::find(kLongKeys, word, &LongKey::first);
        key = known == std::end(kLongKeys) ? word : known->second;
        json += fmt::format("\"{}\"", key);
      } else {
        json += spelled_out(word, key);
      }
    }
  }
  return json;
}

}  // namespace lens::sudokupad
