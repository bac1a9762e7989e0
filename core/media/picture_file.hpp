#pragma once

#include <filesystem>

#include "media/frame_source.hpp"

namespace lens {

// By its content, not its name.
bool is_picture(const std::filesystem::path& file);

// By its name alone, in any case.
bool has_picture_extension(const std::filesystem::path& file);

// A still frame, turned as its EXIF tag says. Throws std::runtime_error with the cause.
Frame load_picture(const std::filesystem::path& file);

// The bytes of a PNG or a JPEG, by the extension of `name`.
std::string encode_picture(const cv::Mat& picture, const std::filesystem::path& name);

}  // namespace lens
