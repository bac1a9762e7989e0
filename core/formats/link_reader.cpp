#include <algorithm>
#include <array>
#include <stdexcept>

#include "formats/digit_links.hpp"
#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/links.hpp"
#include "formats/lz_string.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"

namespace lens {
namespace {

enum class Payload { kNone, kFpuzzles, kSudokuPad, kSudokuWiki, kSudokuExchange };

struct Site {
  std::string_view host;
  std::string_view before_payload;
  Payload payload;
};

constexpr std::string_view kSudokuPad = "sudokupad.app/";
constexpr std::array<Site, 3> kQuerySites = {{{"f-puzzles.com/", "load=", Payload::kFpuzzles},
                                              {"sudokuwiki.org/", "bd=", Payload::kSudokuWiki},
                                              {"sudokuexchange.com/", "s=", Payload::kSudokuExchange}}};
constexpr std::array<std::string_view, 3> kSudokuPadHosts = {kSudokuPad, "crackingthecryptic.com/",
                                                             "sudokupad.svencodes.com/"};
constexpr std::array<std::pair<std::string_view, Payload>, 4> kSudokuPadPrefixes = {
    {{"fpuzzles", Payload::kFpuzzles},
     {"fpuz", Payload::kFpuzzles},
     {"scl", Payload::kSudokuPad},
     {"ctc", Payload::kSudokuPad}}};

std::string_view after_parameter(std::string_view link, std::string_view name) {
  for (const char before : {'?', '&'}) {
    const std::size_t at = link.find(before + std::string(name));
    if (at != std::string_view::npos) return link.substr(at + 1 + name.size());
  }
  return {};
}

// SudokuPad's payloads also go around without an address.
std::pair<Payload, std::string_view> sudokupad_payload(std::string_view path) {
  // A key into the server is at most 20 letters, and may start like a prefix.
  constexpr std::size_t kShortestPayload = 24;
  for (const auto& [prefix, payload] : kSudokuPadPrefixes) {
    const std::string_view data = path.substr(std::min(prefix.size(), path.size()));
    const bool is_packed =
        !data.empty() && (data[0] == 'N' || data[0] == '%');  // as all that starts with '{' is
    if (path.starts_with(prefix) && is_packed && std::min(data.find('?'), data.size()) >= kShortestPayload)
      return {payload, data};
  }
  return {Payload::kNone, {}};
}

std::pair<Payload, std::string_view> payload_of(std::string_view link) {
  for (const Site& site : kQuerySites) {
    const std::string_view data = after_parameter(link, site.before_payload);
    if (link.starts_with(site.host)) return {data.empty() ? Payload::kNone : site.payload, data};
  }
  for (const std::string_view host : kSudokuPadHosts) {
    if (link.starts_with(host)) link.remove_prefix(host.size());
  }
  for (const std::string_view folder : {"sudoku/", "puzzle/"}) {
    if (link.starts_with(folder)) link.remove_prefix(folder.size());
  }
  const std::string_view parameter = after_parameter(link, "puzzleid=");
  return sudokupad_payload(parameter.empty() ? link : parameter);
}

// A '+' may have become a space, and whatever follows the packed text is never looked at.
std::string unpacked(std::string_view data) {
  std::string packed = without_percent_escapes(data);
  std::ranges::replace(packed, ' ', '+');
  return expand_lz_string_base64(packed);
}

}  // namespace

std::string_view link_in(std::string_view line) {
  std::size_t start = std::string_view::npos;
  for (const Site& site : kQuerySites) start = std::min(start, line.find(site.host));
  for (const std::string_view host : kSudokuPadHosts) start = std::min(start, line.find(host));
  if (start != std::string_view::npos)
    return line.substr(0, start).find('#') == std::string_view::npos ? line.substr(start) : "";
  line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
  return sudokupad_payload(line).first == Payload::kNone ? "" : line;
}

bool is_short_link(std::string_view link) {
  return payload_of(link).first == Payload::kNone;
}

StatedPuzzle read_link(std::string_view link) {
  const auto [payload, data] = payload_of(link);
  switch (payload) {
    case Payload::kFpuzzles:
      return read_fpuzzles(parse_untrusted_json(unpacked(data)));
    case Payload::kSudokuPad:
      return read_sudokupad(unpacked(data));
    case Payload::kSudokuWiki:
      // Its pages for variants hold their digits in the same way, and their rules nowhere.
      if (const std::string page = lower_case(link.substr(0, link.find('?')));
          !page.ends_with("/") && !page.ends_with("/sudoku.htm") && !page.ends_with("/sudoku.aspx"))
        throw std::runtime_error("of SudokuWiki's links, only those of its classic solver are read");
      return read_sudokuwiki(data.substr(0, data.find_first_of("&# \t,;\")>")));
    case Payload::kSudokuExchange:
      return read_sudoku_exchange(data.substr(0, data.find_first_of("&# \t,;\")>")));
    case Payload::kNone:
      break;
  }
  throw std::runtime_error(
      "this is a short link, which holds only a key into its site and cannot be opened offline; use a long "
      "link, which has fpuzzles, scl or ctc after sudokupad.app/ or ?load= after f-puzzles.com/, or the "
      "puzzle's "
      "f-puzzles JSON");
}

}  // namespace lens
