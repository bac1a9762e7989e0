#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>
#include <string>

struct heif_context;
struct heif_image_handle;

namespace lens {

// The main picture of a HEIC or AVIF file. Failures throw std::runtime_error with the cause.
class HeifFile {
 public:
  // Decodes only the header.
  explicit HeifFile(const std::filesystem::path& file);
  HeifFile(const HeifFile&) = delete;
  HeifFile& operator=(const HeifFile&) = delete;

  [[nodiscard]] cv::Size size() const;
  // BGR or BGRA, upright.
  [[nodiscard]] cv::Mat decode() const;

 private:
  std::string bytes_;  // which `context_` reads from
  std::shared_ptr<heif_context> context_;
  std::shared_ptr<heif_image_handle> picture_;
};

// Why libheif has failed on a file with those first bytes, if it is for want of something and not the file's
// fault.
std::string what_libheif_lacks(std::string_view start, bool is_before_1_18, bool has_hevc, bool has_av1);

}  // namespace lens
