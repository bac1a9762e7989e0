#pragma once

#include <filesystem>

namespace lens {

// A free name such as "Sudoku Lens 2031-05-17 14.03.22.mp4" in the user's Videos, Pictures or Documents
// folder, which is created if it is missing. Main thread.
std::filesystem::path new_recording_path();
std::filesystem::path new_snapshot_path();
std::filesystem::path new_document_path(std::string_view extension);

// Where this program keeps what it learns, and its settings. Neither is created.
std::filesystem::path data_folder();
std::filesystem::path config_folder();

std::filesystem::path library_path();

}  // namespace lens
