#include "media/png.hpp"

#include <png.h>

#include <memory>

namespace lens {

cv::Mat decode_png(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> owner(&image, png_image_free);
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return {};
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as scanners write it; libpng would take it for linear light
  const bool has_alpha = (image.format & PNG_FORMAT_FLAG_ALPHA) != 0;
  image.format = has_alpha ? PNG_FORMAT_BGRA : PNG_FORMAT_BGR;
  const cv::Mat pixels(static_cast<int>(image.height), static_cast<int>(image.width),
                       has_alpha ? CV_8UC4 : CV_8UC3);
  return png_image_finish_read(&image, nullptr, pixels.data, 0, nullptr) != 0 ? pixels : cv::Mat();
}

}  // namespace lens
