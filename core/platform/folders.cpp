#include "platform/folders.hpp"

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace lens {
namespace {

std::filesystem::path folder_from(const char* variable, const std::filesystem::path& fallback) {
  const char* value = std::getenv(variable);
  return value != nullptr && std::filesystem::path(value).is_absolute() ? value : fallback;
}

// The folder's name depends on the user's language; user-dirs.dirs has lines like KEY="$HOME/Bilder".
std::filesystem::path user_folder(const std::string& key, const char* english_name) {
  std::ifstream lines(config_home() / "user-dirs.dirs");
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(key + '=')) continue;
    std::string value;
    std::istringstream(line.substr(key.size() + 1)) >> std::quoted(value);
    constexpr std::string_view kHome = "$HOME/";
    if (value.starts_with(kHome)) return home_folder() / value.substr(kHome.size());
    if (value.starts_with('/')) return value;
  }
  return home_folder() / english_name;
}

}  // namespace

std::filesystem::path home_folder() {
  return folder_from("HOME", folder_from("USERPROFILE", "."));  // the second is Windows' name for it
}

std::filesystem::path config_home() {
  return folder_from("XDG_CONFIG_HOME", home_folder() / ".config");
}

std::filesystem::path data_home() {
  return folder_from("XDG_DATA_HOME", home_folder() / ".local/share");
}

std::filesystem::path videos_folder() {
  return user_folder("XDG_VIDEOS_DIR", "Videos");
}

std::filesystem::path pictures_folder() {
  return user_folder("XDG_PICTURES_DIR", "Pictures");
}

std::filesystem::path documents_folder() {
  return user_folder("XDG_DOCUMENTS_DIR", "Documents");
}

}  // namespace lens
