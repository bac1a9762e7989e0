#include "media/picture_file.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

#include "media/files.hpp"

namespace lens {
namespace {

constexpr int kSmallestSidePx = 8;

// libjpeg fills what is missing with grey and carries on; libpng prints a complaint of its own.
bool is_cut_off(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return bytes.rfind("IEND") == std::string_view::npos;
  if (!bytes.starts_with("\xFF\xD8")) return false;
  // Follow the segments to the first scan, past the thumbnail that has an end marker of its own.
  const auto byte = [&](std::size_t at) { return static_cast<std::size_t>(static_cast<uchar>(bytes[at])); };
  std::size_t at = 2;
  while (at + 4 <= bytes.size() && byte(at) == 0xFF && byte(at + 1) != 0xDA) {
    at += byte(at + 1) == 0xFF ? 1 : 2 + byte(at + 2) * 256 + byte(at + 3);
  }
  return bytes.find("\xFF\xD9", at) == std::string_view::npos;
}

// A transparent background would otherwise come out black, like the ink.
cv::Mat on_white(const cv::Mat& bgra) {
  cv::Mat_<cv::Vec4b> source;
  bgra.convertTo(source, CV_8U, bgra.depth() == CV_16U ? 1.0 / 257 : 1);
  cv::Mat_<cv::Vec3b> bgr(source.size());
  std::transform(source.begin(), source.end(), bgr.begin(), [](const cv::Vec4b& pixel) {
    const float alpha = static_cast<float>(pixel[3]) / 255;
    return cv::Vec3b(cv::Vec3f(pixel[0], pixel[1], pixel[2]) * alpha + cv::Vec3f::all(255 * (1 - alpha)));
  });
  return bgr;
}

cv::Mat decode(std::string& bytes) {
  const cv::Mat encoded(1, static_cast<int>(bytes.size()), CV_8U, bytes.data());
  if (!bytes.starts_with("\xFF\xD8")) {
    const cv::Mat whole = cv::imdecode(encoded, cv::IMREAD_UNCHANGED);
    if (whole.empty()) return {};
    if (whole.channels() == 4) return on_white(whole);
  }
  return cv::imdecode(encoded, cv::IMREAD_COLOR);
}

}  // namespace

Frame frame_from_bgr(cv::Mat bgr) {
  Frame frame{.colour = std::move(bgr)};
  cv::cvtColor(frame.colour, frame.grey, cv::COLOR_BGR2GRAY);
  return frame;
}

bool is_picture(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) && cv::haveImageReader(file);
}

bool has_picture_extension(const std::filesystem::path& file) {
  static const std::set<std::string> known = {".jpg",  ".jpeg", ".png",  ".webp", ".tif",
                                              ".tiff", ".bmp",  ".heic", ".gif"};
  return known.contains(cv::toLowerCase(file.extension().string()));
}

Frame load_picture(const std::filesystem::path& file) {
  require_readable(file);
  if (!is_picture(file)) throw std::runtime_error("not a JPEG, PNG, WebP, TIFF or BMP picture");
  std::string bytes = read_file(file);
  if (is_cut_off(bytes)) throw std::runtime_error("the picture is damaged: its end is missing");
  cv::Mat bgr;
  try {
    bgr = decode(bytes);
  } catch (const cv::Exception&) {
    throw std::runtime_error("the picture is damaged or too large");
  }
  if (bgr.empty()) throw std::runtime_error("the picture is damaged");
  if (std::min(bgr.rows, bgr.cols) < kSmallestSidePx)
    throw std::runtime_error("the picture is too small to hold a puzzle");
  Frame frame = frame_from_bgr(std::move(bgr));
  frame.still = true;
  return frame;
}

std::string encode_picture(const cv::Mat& picture, const std::filesystem::path& name) {
  std::vector<uchar> bytes;
  cv::imencode(name.extension().string(), picture, bytes);
  return {bytes.begin(), bytes.end()};
}

}  // namespace lens
