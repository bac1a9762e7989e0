#include "runtime/short_links.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "formats/links.hpp"
#include "formats/text_lines.hpp"
#include "media/files.hpp"
#include "platform/folders.hpp"
#include "platform/web.hpp"

namespace lens {
namespace {

constexpr int kKeptVersion = 1;

// In the order in which SudokuPad's own app asks them.
std::vector<std::string> addresses_of(const std::string& key) {
  std::string path;
  for (const std::string_view part : split(key, "/")) {
    if (part.empty() || part == "." || part == "..")
      throw std::runtime_error("it is not the address of a puzzle");
    path += '/' + with_percent_escapes(part);
  }
  const char* stand_in = std::getenv("SUDOKU_LENS_WEB_ROOT");
  const std::string root = stand_in != nullptr ? stand_in : "https://";
  return {root + "sudokupad.app/api/puzzle" + path, root + "sudokupad.svencodes.com/ctclegacy" + path,
          root + "firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/" +
              with_percent_escapes(key) + "?alt=media"};
}

std::optional<StatedPuzzle> kept_in(const std::filesystem::path& file) try {
  const Json json = parse_untrusted_json(read_file(file));
  if (!json.contains("version") || json["version"] != kKeptVersion) return std::nullopt;
  return read_stored_answer(text_field(json, "answer"));
} catch (const std::runtime_error&) {
  return std::nullopt;
}

// The puzzle opens even where it cannot be kept.
void keep(const std::string& answer, const std::filesystem::path& file) try {
  create_folder(file.parent_path());
  write_file(file, Json{{"version", kKeptVersion}, {"answer", answer}}.dump(-1, ' ', false,
                                                                            Json::error_handler_t::replace));
} catch (const std::runtime_error& error) {
  fmt::print(stderr, "The puzzle will not open offline: {}\n", error.what());
}

StatedPuzzle fetch(const std::string& key, const std::stop_token& stop) {
  constexpr std::size_t kLongestKey = 200;  // once escaped, so that it fits a file's name
  constexpr WebLimits kLimits{.seconds = 10, .bytes = 2'000'000};
  const std::string name = with_percent_escapes(key);
  if (name.size() > kLongestKey)
    throw std::runtime_error("it is cut off or damaged; copy the whole link again");
  const std::vector<std::string> addresses = addresses_of(key);
  const std::filesystem::path file = data_home() / "sudoku-lens/fetched" / (name + ".json");
  if (std::optional<StatedPuzzle> kept = kept_in(file)) return std::move(*kept);
  std::string failure;
  for (const std::string& address : addresses) {
    const WebAnswer answer = web_get(address, kLimits, stop);
    // A page for people is how a web server says that it has no such file.
    if (answer.status == 200 && !answer.body.empty() && !answer.body.starts_with('<')) {
      StatedPuzzle stated = read_stored_answer(answer.body);
      keep(answer.body, file);
      return stated;
    }
    const bool is_missing = answer.status == 200 || answer.status == 403 || answer.status == 404;
    if (!is_missing && failure.empty())
      failure =
          answer.status == 0 ? answer.failure : fmt::format("it answers with the status {}", answer.status);
  }
  throw std::runtime_error(
      failure.empty()
          ? fmt::format("SudokuPad has no puzzle \"{}\"; check the link", name)
          : fmt::format(
                "the puzzle of this short link cannot be fetched from SudokuPad ({}); check your connection",
                failure));
}

}  // namespace

ParsedPuzzle fetched(ParsedPuzzle parsed, const std::stop_token& stop) {
  if (parsed.sudokupad_key.empty()) return parsed;
  try {
    ParsedPuzzle found{fetch(parsed.sudokupad_key, stop)};
    tidy(found.heading);
    return found;
  } catch (const std::runtime_error& error) {
    return {.error = parsed.error.substr(0, parsed.error.find(": ") + 2) + error.what()};
  }
}

}  // namespace lens
