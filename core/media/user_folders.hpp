#pragma once

#include <filesystem>

namespace lens {

// A free name such as "Sudoku Lens 2031-05-17 14.03.22.mp4" in the user's Videos or Pictures folder, which
// is created if it is missing.
std::filesystem::path new_recording_path();
std::filesystem::path new_snapshot_path();

// Where this program keeps what it learns. It is not created.
std::filesystem::path data_folder();

}  // namespace lens
