#pragma once

#include <filesystem>
#include <memory>
#include <opencv2/core.hpp>

namespace poppler {
class document;
}

namespace lens {

// One thread at a time. Failures throw std::runtime_error with the cause.
class PdfFile {
 public:
  explicit PdfFile(const std::filesystem::path& file);

  // At least 1.
  [[nodiscard]] int page_count() const;
  // BGR, upright. `page` counts from 1.
  [[nodiscard]] cv::Mat render(int page) const;

 private:
  std::shared_ptr<poppler::document> document_;
};

}  // namespace lens
