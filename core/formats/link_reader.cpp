#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

#include "formats/digit_links.hpp"
#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/links.hpp"
#include "formats/lz_string.hpp"
#include "formats/penpa/penpa.hpp"
#include "formats/sudokumaker/sudokumaker.hpp"
#include "formats/sudokupad/short_form.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

enum class Payload { kNone, kKey, kPacked, kCompact, kPenpa, kSudokuWiki, kSudokuExchange };

struct Site {
  std::string_view host;
  std::string_view before_payload;
  Payload payload;
};

constexpr std::array<Site, 4> kQuerySites = {{{"f-puzzles.com/", "load=", Payload::kPacked},
                                              {"sudokumaker.app/", "puzzle=", Payload::kPacked},
                                              {"sudokuwiki.org/", "bd=", Payload::kSudokuWiki},
                                              {"sudokuexchange.com/", "s=", Payload::kSudokuExchange}}};
constexpr std::array<std::string_view, 5> kSudokuPadHosts = {"sudokupad.app/", "crackingthecryptic.com/",
                                                             "cracking-the-cryptic.web.app/",
                                                             "sudokupad.svencodes.com/", "sudokupad://"};
constexpr std::array<std::string_view, 4> kPackedPrefixes = {"fpuzzles", "fpuz", "scl", "ctc"};
constexpr std::string_view kEndsOfKeys = " \t\"<>,;|?#&";
constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view after_parameter(std::string_view link, std::string_view name) {
  for (const char before : {'?', '&', '#'}) {
    const std::size_t at = link.find(before + std::string(name));
    if (at != kNowhere) return link.substr(at + 1 + name.size());
  }
  return {};
}

// What follows one of SudokuPad's prefixes; empty if `path` starts with none.
std::string_view after_packed_prefix(std::string_view path) {
  // A key into the server is at most 20 letters, and may start like a prefix.
  constexpr std::size_t kShortestPayload = 24;
  for (const std::string_view prefix : kPackedPrefixes) {
    if (!path.starts_with(prefix)) continue;
    const std::string_view data = path.substr(prefix.size());
    const bool is_packed = data.starts_with('N') || data.starts_with('%');  // as all that starts with '{' is
    if (is_packed && data.size() >= kShortestPayload &&
        data.substr(0, kShortestPayload).find('?') == kNowhere)
      return data;
  }
  return {};
}

// Penpa+ and packed JSON are served by many hosts, and are known by their parameters.
std::pair<Payload, std::string_view> payload_at_any_host(std::string_view address) {
  const std::string_view word = address.substr(0, address.find_first_of(" \t"));
  const bool has_mode = !after_parameter(word, "m=solve").empty() || !after_parameter(word, "m=edit").empty();
  if (has_mode && !after_parameter(word, "p=").empty()) return {Payload::kPenpa, address};
  const std::size_t packed = word.find("=N4I");  // as {" starts
  return packed != kNowhere ? std::pair(Payload::kPacked, address.substr(packed + 1))
                            : std::pair(Payload::kNone, std::string_view());
}

std::pair<Payload, std::string_view> sudokupad_payload(std::string_view path) {
  for (const std::string_view folder : {"sudoku/", "webapp/", "puzzle/"}) {
    if (path.starts_with(folder)) path.remove_prefix(folder.size());
  }
  if (const std::string_view id = after_parameter(path, "puzzleid="); !id.empty()) path = id;
  if (const std::string_view data = after_packed_prefix(path); !data.empty()) return {Payload::kPacked, data};
  if (path.starts_with("scf")) return {Payload::kCompact, path.substr(3, path.find_first_of(" \t\"<>?") - 3)};
  path = path.substr(0, path.find_first_of(kEndsOfKeys));
  path = path.substr(0, path.find_last_not_of(".:!')]/") + 1);  // of the sentence around it
  return {path.empty() ? Payload::kNone : Payload::kKey, path};
}

std::pair<Payload, std::string_view> payload_of(std::string_view link) {
  for (const Site& site : kQuerySites) {
    if (!link.starts_with(site.host)) continue;
    const std::string_view data = after_parameter(link, site.before_payload);
    return {data.empty() ? Payload::kNone : site.payload, data};
  }
  for (const std::string_view host : kSudokuPadHosts) {
    if (link.starts_with(host)) return sudokupad_payload(link.substr(host.size()));
  }
  const std::string_view data = after_packed_prefix(link);
  return data.empty() ? payload_at_any_host(link) : std::pair(Payload::kPacked, data);
}

// A '+' may have become a space, and whatever follows the packed text is never looked at.
std::string unpacked(std::string_view data) {
  std::string packed = without_percent_escapes(data);
  std::ranges::replace(packed, ' ', '+');
  std::ranges::replace(packed, '-', '/');  // in lz-string's alphabet for addresses
  return expand_lz_string_base64(packed);
}

std::size_t start_of_link(std::string_view line) {
  std::size_t start = kNowhere;
  for (const Site& site : kQuerySites) start = std::min(start, line.find(site.host));
  for (const std::string_view host : kSudokuPadHosts) start = std::min(start, line.find(host));
  if (start != kNowhere) return start;
  for (std::size_t word = 0; word < line.size(); ++word) {
    if (word > 0 && std::isalnum(static_cast<unsigned char>(line[word - 1])) != 0) continue;
    const std::string_view rest = line.substr(word);
    if (!after_packed_prefix(rest).empty()) return word;
    if (!rest.starts_with("http")) continue;
    if (payload_at_any_host(rest).first != Payload::kNone) return word;
    word += std::min(rest.find_first_of(" \t"), rest.size());
  }
  return kNowhere;
}

}  // namespace

std::string_view link_in(std::string_view line) {
  const std::size_t start = start_of_link(line);
  return start == kNowhere || has_comment(line.substr(0, start)) ? "" : line.substr(start);
}

bool is_short_link(std::string_view link) {
  const Payload payload = payload_of(link).first;
  return payload == Payload::kNone || payload == Payload::kKey;
}

std::string sudokupad_key_in(std::string_view link) {
  const auto [payload, key] = payload_of(link);
  return payload == Payload::kKey ? without_percent_escapes(key) : "";
}

bool is_setters_json(const Json& json) {
  return is_fpuzzles(json) || is_sudokumaker(json) || is_sudokupad(json);
}

StatedPuzzle read_setters_json(const Json& json) {
  if (is_fpuzzles(json)) return read_fpuzzles(json);
  return is_sudokumaker(json) ? read_sudokumaker(json) : read_sudokupad(json);
}

StatedPuzzle read_setters_text(std::string_view text) {
  // The short form's keys, such as "w" and "r", mean other things elsewhere.
  const bool is_plain = text.find("\"grid\":") != kNowhere || text.find("\"formatVersion\":") != kNowhere;
  return read_setters_json(
      parse_untrusted_json(is_plain ? std::string(text) : sudokupad::as_plain_json(text)));
}

StatedPuzzle read_stored_answer(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  if (text.starts_with('{')) return read_setters_text(text);
  if (text.starts_with("pack"))
    throw std::runtime_error("it is a pack of several puzzles, which is not read; give the link of one");
  if (text.starts_with("scf")) return read_sudokupad_compact(text.substr(3, text.find_first_of("\r\n") - 3));
  const std::string_view data = after_packed_prefix(text);
  return read_setters_text(unpacked(data.empty() ? text : data));
}

StatedPuzzle read_link(std::string_view link) {
  const auto [payload, data] = payload_of(link);
  switch (payload) {
    case Payload::kPacked:
      return read_setters_text(unpacked(data));
    case Payload::kCompact:
      return read_sudokupad_compact(without_percent_escapes(data));
    case Payload::kPenpa:
      return read_penpa(without_percent_escapes(after_parameter(data, "p=")),
                        without_percent_escapes(after_parameter(data, "a=")));
    case Payload::kSudokuWiki:
      // Its pages for variants hold their digits in the same way, and their rules nowhere.
      if (const std::string page = lower_case(link.substr(0, link.find('?')));
          !page.ends_with("/") && !page.ends_with("/sudoku.htm") && !page.ends_with("/sudoku.aspx"))
        throw std::runtime_error("of SudokuWiki's links, only those of its classic solver are read");
      return read_sudokuwiki(data.substr(0, data.find_first_of("&# \t,;\")>")));
    case Payload::kSudokuExchange:
      return read_sudoku_exchange(data.substr(0, data.find_first_of("&# \t,;\")>")));
    case Payload::kKey:
    case Payload::kNone:
      break;
  }
  throw std::runtime_error(
      "this short link holds no puzzle; open it in a browser, and copy the long address that it leads to");
}

}  // namespace lens
