#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

struct heif_context;
struct heif_image_handle;

namespace lens {

// The main picture of a HEIC or AVIF file. Failures throw std::runtime_error with the cause.
class HeifFile {
 public:
  // Reads only the header.
  explicit HeifFile(const std::filesystem::path& file);

  [[nodiscard]] cv::Size size() const;
  // BGR or BGRA, upright.
  [[nodiscard]] cv::Mat decode() const;

 private:
  std::shared_ptr<heif_context> context_;
  std::shared_ptr<heif_image_handle> picture_;
};

}  // namespace lens
