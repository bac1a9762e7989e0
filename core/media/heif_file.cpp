#include "media/heif_file.hpp"

#include <fmt/format.h>
#include <libheif/heif.h>

#include <mutex>
#include <opencv2/imgproc.hpp>

#include "media/limits.hpp"

namespace lens {
namespace {

void check_heif(const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_Security_limit_exceeded)
    throw std::runtime_error(fmt::format("the picture is damaged, or over the limit of {} megapixels",
                                         kMostPicturePixels / 1'000'000));
  if (error.code == heif_error_Unsupported_feature)
    throw std::runtime_error(std::string("libheif cannot decode the picture: ") + error.message);
  throw std::runtime_error("the picture is damaged");
}

}  // namespace

HeifFile::HeifFile(const std::filesystem::path& file) {
  static std::once_flag once;
  std::call_once(once, heif_init, nullptr);
  context_ = {heif_context_alloc(), heif_context_free};
  check_heif(heif_context_read_from_file(context_.get(), file.string().c_str(), nullptr));
  heif_image_handle* picture = nullptr;
  check_heif(heif_context_get_primary_image_handle(context_.get(), &picture));
  picture_ = {picture, heif_image_handle_release};
}

cv::Size HeifFile::size() const {
  return {heif_image_handle_get_width(picture_.get()), heif_image_handle_get_height(picture_.get())};
}

// libheif applies the file's own rotation and mirror boxes. The EXIF tag only repeats them.
cv::Mat HeifFile::decode() const {
  const bool has_alpha = heif_image_handle_has_alpha_channel(picture_.get()) != 0;
  const std::shared_ptr<heif_decoding_options> options(heif_decoding_options_alloc(),
                                                       heif_decoding_options_free);
  options->convert_hdr_to_8bit = 1;
  heif_image* decoded = nullptr;
  check_heif(heif_decode_image(picture_.get(), &decoded, heif_colorspace_RGB,
                               has_alpha ? heif_chroma_interleaved_RGBA : heif_chroma_interleaved_RGB,
                               options.get()));
  const std::shared_ptr<heif_image> image(decoded, heif_image_release);
  int stride = 0;
  std::uint8_t* pixels = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
  const cv::Mat rgb(heif_image_get_height(decoded, heif_channel_interleaved),
                    heif_image_get_width(decoded, heif_channel_interleaved), has_alpha ? CV_8UC4 : CV_8UC3,
                    pixels, stride);
  cv::Mat bgr;
  cv::cvtColor(rgb, bgr, has_alpha ? cv::COLOR_RGBA2BGRA : cv::COLOR_RGB2BGR);
  return bgr;
}

}  // namespace lens
