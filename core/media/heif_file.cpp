#include "media/heif_file.hpp"

#include <fmt/format.h>
#include <libheif/heif.h>

#include <mutex>
#include <opencv2/imgproc.hpp>

#include "media/files.hpp"
#include "media/limits.hpp"

namespace lens {
namespace {

bool is_libheif_before_1_18() {
  return std::pair(heif_get_version_number_major(), heif_get_version_number_minor()) < std::pair(1, 18);
}

std::size_t big_endian_at(std::string_view bytes, std::size_t at, std::size_t length) {
  std::size_t number = 0;
  for (const unsigned char byte : bytes.substr(std::min(at, bytes.size()), length))
    number = number << 8 | byte;
  return number;
}

// iOS 18 ties its metadata and depth maps to two pictures at once, which libheif refuses before 1.18. We need
// neither, so those references are given a type that means nothing. `at` to `end` holds boxes.
void drop_shared_references(std::string& bytes, std::size_t at, std::size_t end, std::size_t id_bytes = 0) {
  constexpr std::size_t kHeader = 8;
  constexpr std::size_t kFullHeader = 12;
  for (std::size_t size = 0; at + kFullHeader <= end; at += size) {
    size = big_endian_at(bytes, at, 4);
    if (size < kHeader || size > end - at) return;
    const std::string type = bytes.substr(at + 4, 4);
    if (type == "meta" && at < 4096 && id_bytes == 0)
      drop_shared_references(bytes, at + kFullHeader, at + size);
    if (type == "iref" && id_bytes == 0)
      drop_shared_references(bytes, at + kFullHeader, at + size, bytes[at + kHeader] == 0 ? 2 : 4);
    if (id_bytes > 0 && (type == "cdsc" || type == "auxl") &&
        big_endian_at(bytes, at + kHeader + id_bytes, 2) > 1)
      bytes.replace(at + 4, 4, "skip");
  }
}

void check_heif(const heif_error& error, std::string_view bytes) {
  if (error.code == heif_error_Ok) return;
  const std::string lack =
      what_libheif_lacks(bytes.substr(0, big_endian_at(bytes, 0, 4)), is_libheif_before_1_18(),
                         heif_have_decoder_for_format(heif_compression_HEVC) != 0,
                         heif_have_decoder_for_format(heif_compression_AV1) != 0);
  if (error.subcode == heif_suberror_Security_limit_exceeded)
    throw std::runtime_error(fmt::format("the picture is damaged, or over the limit of {} megapixels",
                                         kMostPicturePixels / 1'000'000));
  if (!lack.empty()) throw std::runtime_error(lack);
  if (error.code == heif_error_Unsupported_feature)
    throw std::runtime_error(std::string("libheif cannot decode the picture: ") + error.message);
  throw std::runtime_error("the picture is damaged");
}

}  // namespace

std::string what_libheif_lacks(std::string_view start, bool is_before_1_18, bool has_hevc, bool has_av1) {
  const bool is_avif = start.find("avif") != std::string_view::npos;
  if (is_avif && !has_av1)
    return "libheif has no AV1 decoder; install its plug-in, such as libheif-plugin-dav1d";
  if (!is_avif && !has_hevc)
    return "libheif has no HEVC decoder; install its plug-in, such as libheif-plugin-libde265";
  if (start.find("tmap") == std::string_view::npos || !is_before_1_18) return {};
  return "a picture from iOS 18 may need libheif 1.18, which Debian 12 has in bookworm-backports; or export "
         "it as JPEG";
}

HeifFile::HeifFile(const std::filesystem::path& file) : bytes_(read_file(file)) {
  drop_shared_references(bytes_, 0, bytes_.size());
  static std::once_flag once;
  std::call_once(once, heif_init, nullptr);
  context_ = {heif_context_alloc(), heif_context_free};
  check_heif(
      heif_context_read_from_memory_without_copy(context_.get(), bytes_.data(), bytes_.size(), nullptr),
      bytes_);
  heif_image_handle* picture = nullptr;
  check_heif(heif_context_get_primary_image_handle(context_.get(), &picture), bytes_);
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
                               options.get()),
             bytes_);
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
