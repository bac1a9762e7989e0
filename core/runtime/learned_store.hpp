#pragma once

#include <filesystem>

#include "read/digits/learned_digits.hpp"

namespace lens {

// learned-digits.json in the user's data folder. docs/library.md gives the format.
std::filesystem::path learned_digits_path();

// None if there is no file. Throws std::runtime_error if it is damaged or from a newer release.
LearnedCells load_learned_digits(const std::filesystem::path& file);

// Replaces the file in one step; with no cells, removes it.
void save_learned_digits(const LearnedCells& cells, const std::filesystem::path& file);

}  // namespace lens
