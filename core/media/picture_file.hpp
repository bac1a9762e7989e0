#pragma once

#include <filesystem>

#include "media/frame_source.hpp"
#include "media/picture_header.hpp"

// Pictures and the pages of PDFs. Unless a name says otherwise, files are told by their content.
namespace lens {

// Nothing for other files, and for the rare formats that only OpenCV knows.
std::optional<PictureFormat> picture_format(const std::filesystem::path& file);

bool is_picture(const std::filesystem::path& file);

// A GIF with several frames, which is a video too.
bool is_animation(const std::filesystem::path& file);

// In any case.
bool has_picture_extension(const std::filesystem::path& file);

// From the header; 0 if it does not tell. Throws std::runtime_error if it is damaged or over the limit.
std::int64_t count_pixels(const std::filesystem::path& file, int page = 1);

// A still frame, upright and on white. `page` is for a PDF or a TIFF, and counts from 1. Throws
// std::runtime_error with the cause.
Frame load_picture(const std::filesystem::path& file, int page = 1);

// The same from the bytes of a JPEG or PNG.
Frame decode_picture(const std::string& bytes);

// 0 for a file that is one picture. Throws std::runtime_error if it is damaged.
int count_pages(const std::filesystem::path& file);

// The bytes of a PNG or a JPEG, by the extension of `name`.
std::string encode_picture(const cv::Mat& picture, const std::filesystem::path& name);

}  // namespace lens
