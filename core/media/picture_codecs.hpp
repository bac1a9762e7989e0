#pragma once

#include <filesystem>
#include <opencv2/core.hpp>
#include <vector>

#include "media/picture_header.hpp"

namespace lens {

// All that pictures need beyond decoding JPEG and PNG. Its libraries take longer to load than a photo takes
// to solve, so on Linux it is in a module. Failures throw std::runtime_error or cv::Exception.
struct PictureCodecs {
  using Path = std::filesystem::path;

  // Whether it is in one of the rare formats that only OpenCV knows.
  bool (*is_rare_picture)(const Path& file);
  bool (*has_several_frames)(const Path& file);
  cv::Size (*heif_size)(const Path& file);
  int (*count_pdf_pages)(const Path& file);
  // Upright, in any depth and number of channels; empty if it is damaged.
  cv::Mat (*decode)(const Path& file, std::optional<PictureFormat> format, const PictureHeader& header,
                    int page);
  // By the extension of `name`.
  std::vector<uchar> (*encode)(const cv::Mat& picture, const Path& name);
};

extern const PictureCodecs kPictureCodecs;

}  // namespace lens
