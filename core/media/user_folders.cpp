#include "media/user_folders.hpp"

#include <fmt/chrono.h>

#include "media/files.hpp"
#include "platform/folders.hpp"
#include "platform/system.hpp"

namespace lens {
namespace {

std::filesystem::path dated_path(const std::filesystem::path& folder, std::string_view extension) {
  create_folder(folder);
  return unused_path(
      folder / fmt::format("Sudoku Lens {:%Y-%m-%d %H.%M.%S}{}", local_time(std::time(nullptr)), extension));
}

}  // namespace

std::filesystem::path new_recording_path() {
  return dated_path(videos_folder(), ".mp4");
}

std::filesystem::path new_snapshot_path() {
  return dated_path(pictures_folder(), ".png");
}

std::filesystem::path new_document_path(std::string_view extension) {
  return dated_path(documents_folder(), extension);
}

std::filesystem::path config_folder() {
  return config_home() / "sudoku-lens";
}

std::filesystem::path data_folder() {
  return data_home() / "sudoku-lens";
}

std::filesystem::path library_path() {
  return data_folder() / "library.sqlite";
}

}  // namespace lens
