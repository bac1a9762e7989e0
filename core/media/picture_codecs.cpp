#include "media/picture_codecs.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "media/heif_file.hpp"
#include "media/pdf_file.hpp"
#include "media/turn.hpp"
#include "media/video_reader.hpp"

namespace lens {
namespace {

cv::Mat decode_file(const std::filesystem::path& file, std::optional<PictureFormat> format,
                    const PictureHeader& header, int page) {
  if (format == PictureFormat::kPdf) return PdfFile(file).render(page);
  if (format == PictureFormat::kHeif) return HeifFile(file).decode();
  const Turn turn = Turn::from_tag(header.orientation);
  // OpenCV 4 reads no GIF, and drops a grey TIFF's alpha.
  if (format == PictureFormat::kGif || (header.is_grey_with_alpha && page <= 1))
    return turn.apply(VideoReader(file.string(), {.is_picture = true}).read().value().colour);
  if (format == PictureFormat::kTiff) {
    // OpenCV turns a TIFF itself, and its release 5 then fails in imread.
    std::vector<cv::Mat> pages;
    return cv::imreadmulti(file.string(), pages, std::max(page - 1, 0), 1, cv::IMREAD_UNCHANGED) ? pages[0]
                                                                                                 : cv::Mat();
  }
  cv::Mat pixels = cv::imread(file.string(), cv::IMREAD_UNCHANGED);
  // Many programs leave the fourth byte of a BMP's pixels at zero, and mean nothing by it.
  if (format == PictureFormat::kBmp && pixels.channels() == 4 && cv::sum(pixels)[3] == 0)
    cv::cvtColor(pixels, pixels, cv::COLOR_BGRA2BGR);
  return pixels.empty() ? pixels : turn.apply(pixels);
}

bool has_several_frames(const std::filesystem::path& file) try {
  if (!std::filesystem::is_regular_file(file)) return false;
  VideoReader reader(file.string(), {.colour = false});
  return reader.read() && reader.read();
} catch (const std::runtime_error&) {
  return false;
}

std::vector<uchar> encode_as(const cv::Mat& picture, const std::filesystem::path& name) {
  std::vector<uchar> bytes;
  if (!cv::imencode(name.extension().string(), picture, bytes))
    throw std::runtime_error("cannot encode " + name.string());
  return bytes;
}

}  // namespace

constinit const PictureCodecs kPictureCodecs{
    .is_rare_picture = [](const std::filesystem::path& file) { return cv::haveImageReader(file.string()); },
    .has_several_frames = has_several_frames,
    .heif_size = [](const std::filesystem::path& file) { return HeifFile(file).size(); },
    .count_pdf_pages = [](const std::filesystem::path& file) { return PdfFile(file).page_count(); },
    .decode = decode_file,
    .encode = encode_as};

}  // namespace lens
