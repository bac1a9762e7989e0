#include "media/picture_file.hpp"

#include <fmt/format.h>

#include <fstream>
#include <opencv2/imgproc.hpp>
#include <set>
#include <sstream>

#include "media/files.hpp"
#include "media/jpeg.hpp"
#include "media/limits.hpp"
#include "media/picture_codecs.hpp"
#include "media/png.hpp"
#include "media/turn.hpp"
#include "platform/own_files.hpp"

namespace lens {
namespace {

const PictureCodecs& picture_codecs() {
#ifdef LENS_CODECS_MODULE
  static void* const exported = symbol_in_own_module(LENS_CODECS_MODULE, "lens_picture_codecs");
  return **static_cast<const PictureCodecs**>(exported);
#else
  return kPictureCodecs;
#endif
}

void require_within_limit(std::int64_t width, std::int64_t height) {
  if (exceeds_picture_limit(width, height)) {
    throw std::runtime_error(
        fmt::format("the picture is too large: {}x{} pixels, and the limit is {} megapixels", width, height,
                    kMostPicturePixels / 1'000'000));
  }
}

PictureHeader checked_header(const std::filesystem::path& file, std::optional<PictureFormat> format,
                             int page) {
  PictureHeader header;
  if (format == PictureFormat::kHeif) {
    const cv::Size size = picture_codecs().heif_size(file);
    header = {size.width, size.height};
  } else if (format) {
    std::ifstream stream(file, std::ios::binary);
    header = read_picture_header(stream, *format, page);
  }
  require_within_limit(header.width, header.height);
  if (header.is_cut_off) throw std::runtime_error("the picture is damaged: its end is missing");
  return header;
}

// A transparent background would otherwise come out black, like the ink.
cv::Mat on_white(const cv::Mat_<cv::Vec4b>& bgra) {
  cv::Mat_<cv::Vec3b> bgr(bgra.size());
  std::transform(bgra.begin(), bgra.end(), bgr.begin(), [](const cv::Vec4b& pixel) {
    const float alpha = static_cast<float>(pixel[3]) / 255;
    return cv::Vec3b(cv::Vec3f(pixel[0], pixel[1], pixel[2]) * alpha + cv::Vec3f::all(255 * (1 - alpha)));
  });
  return bgr;
}

// 8-bit BGR from any depth and number of channels.
cv::Mat as_plain_bgr(cv::Mat pixels) {
  const int depth = pixels.depth();
  if (depth != CV_8U)
    pixels.convertTo(pixels, CV_8U, depth == CV_16U ? 1.0 / 257 : depth >= CV_32F ? 255 : 1);
  if (pixels.channels() == 4) return on_white(pixels);
  if (pixels.channels() == 2) cv::extractChannel(cv::Mat(pixels), pixels, 0);  // cannot be done in place
  if (pixels.channels() == 1) cv::cvtColor(pixels, pixels, cv::COLOR_GRAY2BGR);
  return pixels;
}

bool is_jpeg_or_png(std::optional<PictureFormat> format) {
  return format == PictureFormat::kJpeg || format == PictureFormat::kPng;
}

// Upright; empty if it is damaged.
cv::Mat decode_jpeg_or_png(std::string_view bytes, PictureFormat format, const PictureHeader& header) {
  const cv::Mat pixels = format == PictureFormat::kJpeg ? decode_jpeg(bytes) : decode_png(bytes);
  return pixels.empty() ? pixels : Turn::from_tag(header.orientation).apply(pixels);
}

Frame still_frame(cv::Mat pixels) {
  if (pixels.empty()) throw std::runtime_error("the picture is damaged");
  require_within_limit(pixels.cols, pixels.rows);
  if (std::min(pixels.rows, pixels.cols) < kSmallestSidePx)
    throw std::runtime_error("the picture is too small to hold a puzzle");
  Frame frame = frame_from_bgr(as_plain_bgr(std::move(pixels)));
  frame.still = true;
  return frame;
}

}  // namespace

std::optional<PictureFormat> picture_format(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
  std::ifstream stream(file, std::ios::binary);
  const std::optional<PictureFormat> format = picture_format(stream);
  if (format != PictureFormat::kPdf || cv::toLowerCase(file.extension().string()) == ".pdf") return format;
  // Under another name, what looks like a preamble is more likely a text that mentions PDFs.
  stream.clear();
  return stream.seekg(0).peek() == '%' ? format : std::nullopt;
}

bool is_picture(const std::filesystem::path& file) {
  std::error_code ignored;
  return picture_format(file) ||
         (std::filesystem::is_regular_file(file, ignored) && picture_codecs().is_rare_picture(file));
}

bool is_animation(const std::filesystem::path& file) {
  return picture_format(file) == PictureFormat::kGif && picture_codecs().has_several_frames(file);
}

bool has_picture_extension(const std::filesystem::path& file) {
  static const std::set<std::string> known = {".jpg", ".jpeg", ".png",  ".webp", ".tif", ".tiff",
                                              ".bmp", ".heic", ".heif", ".gif",  ".pdf"};
  return known.contains(cv::toLowerCase(file.extension().string()));
}

std::int64_t count_pixels(const std::filesystem::path& file, int page) {
  const PictureHeader header = checked_header(file, picture_format(file), page);
  return header.width * header.height;
}

Frame load_picture(const std::filesystem::path& file, int page) {
  require_readable(file);
  if (!is_picture(file)) {
    throw std::runtime_error(picture_codecs().has_several_frames(file)
                                 ? "it is a video, not a picture; use `video` for it"
                                 : "not a JPEG, PNG, WebP, TIFF, BMP, GIF, HEIC or PDF file");
  }
  const std::optional<PictureFormat> format = picture_format(file);
  const PictureHeader header = checked_header(file, format, page);
  try {
    return still_frame(is_jpeg_or_png(format) ? decode_jpeg_or_png(read_file(file), *format, header)
                                              : picture_codecs().decode(file, format, header, page));
  } catch (const cv::Exception& error) {
    throw std::runtime_error(error.code == cv::Error::StsNoMem ? "there is not enough memory for the picture"
                                                               : "the picture is damaged or too large");
  }
}

Frame decode_picture(const std::string& bytes) {
  std::istringstream stream(bytes);
  const std::optional<PictureFormat> format = picture_format(stream);
  if (!is_jpeg_or_png(format)) throw std::runtime_error("the picture is neither a JPEG nor a PNG");
  const PictureHeader header = read_picture_header(stream, *format);
  require_within_limit(header.width, header.height);
  return still_frame(header.is_cut_off ? cv::Mat() : decode_jpeg_or_png(bytes, *format, header));
}

int count_pages(const std::filesystem::path& file) {
  const std::optional<PictureFormat> format = picture_format(file);
  if (format != PictureFormat::kTiff)
    return format == PictureFormat::kPdf ? picture_codecs().count_pdf_pages(file) : 0;
  std::ifstream stream(file, std::ios::binary);
  const int count = count_tiff_pages(stream);
  return count > 1 ? count : 0;
}

std::string encode_picture(const cv::Mat& picture, const std::filesystem::path& name) {
  const std::vector<uchar> bytes = picture_codecs().encode(picture, name);
  return {bytes.begin(), bytes.end()};
}

}  // namespace lens
