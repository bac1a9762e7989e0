#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lens {

// These throw std::runtime_error with the cause in plain words. Only errors about outputs name the file.

// Checks that `file` exists, is not a folder, can be opened and is not empty.
void require_readable(const std::filesystem::path& file);

std::string read_file(const std::filesystem::path& file);

// Writes beside `file` and renames, so that a failure leaves no half of a file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

void create_folder(const std::filesystem::path& folder);

// `wanted` if nothing has that name, or else the first free one of "name-2.ext", "name-3.ext" and so on.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

}  // namespace lens
