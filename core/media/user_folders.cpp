#include "media/user_folders.hpp"

#include <fmt/chrono.h>

#include <fstream>
#include <iomanip>
#include <sstream>

#include "media/files.hpp"

namespace lens {
namespace {

std::filesystem::path folder_from(const char* variable, const std::filesystem::path& fallback) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : fallback;
}

std::filesystem::path home() {
  return folder_from("HOME", std::filesystem::current_path());
}

std::filesystem::path config_home() {
  return folder_from("XDG_CONFIG_HOME", home() / ".config");
}

// The folder's name depends on the user's language; user-dirs.dirs has lines like KEY="$HOME/Bilder".
std::filesystem::path user_folder(const std::string& key, const char* english_name) {
  std::ifstream lines(config_home() / "user-dirs.dirs");
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(key + '=')) continue;
    std::string value;
    std::istringstream(line.substr(key.size() + 1)) >> std::quoted(value);
    constexpr std::string_view kHome = "$HOME/";
    if (value.starts_with(kHome)) return home() / value.substr(kHome.size());
    if (value.starts_with('/')) return value;
  }
  return home() / english_name;
}

std::filesystem::path dated_path(const std::filesystem::path& folder, std::string_view extension) {
  create_folder(folder);
  return unused_path(folder / fmt::format("Sudoku Lens {:%Y-%m-%d %H.%M.%S}{}",
                                          fmt::localtime(std::time(nullptr)), extension));
}

}  // namespace

std::filesystem::path new_recording_path() {
  return dated_path(user_folder("XDG_VIDEOS_DIR", "Videos"), ".mp4");
}

std::filesystem::path new_snapshot_path() {
  return dated_path(user_folder("XDG_PICTURES_DIR", "Pictures"), ".png");
}

std::filesystem::path new_puzzle_path() {
  return dated_path(user_folder("XDG_DOCUMENTS_DIR", "Documents"), ".txt");
}

std::filesystem::path config_folder() {
  return config_home() / "sudoku-lens";
}

std::filesystem::path data_folder() {
  return folder_from("XDG_DATA_HOME", home() / ".local/share") / "sudoku-lens";
}

}  // namespace lens
