#include "support/picture_formats.hpp"

#include <fmt/format.h>
#include <libheif/heif.h>
#include <turbojpeg.h>
#include <zlib.h>

#include <opencv2/imgproc.hpp>

#include "media/picture_file.hpp"

namespace lens::test {
namespace {

std::string little_endian(std::size_t value, int length) {
  std::string bytes;
  for (int index = 0; index < length; ++index) bytes += static_cast<char>(value >> (8 * index));
  return bytes;
}

std::string big_endian(std::size_t value, int length) {
  const std::string bytes = little_endian(value, length);
  return {bytes.rbegin(), bytes.rend()};
}

// A TIFF header and one directory of 16-bit values, in either byte order.
std::string tiff_directory(const std::vector<std::pair<int, int>>& tags, bool is_big_endian) {
  const auto number = is_big_endian ? big_endian : little_endian;
  std::string bytes = fmt::format("{}{}{}{}", is_big_endian ? "MM" : "II", number(42, 2), number(8, 4),
                                  number(tags.size(), 2));
  for (const auto& [tag, value] : tags)
    bytes += number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
  return bytes + number(0, 4);
}

std::string page_drawing(const std::string& cells) {
  constexpr double kCellPoints = 40;
  if (cells.empty()) return "BT /F 40 Tf 120 500 Td (Sudoku for all) Tj ET";
  std::string drawing = "2 J 1 0 0 1 110 300 cm\n";
  for (int line = 0; line <= 9; ++line) {
    drawing += fmt::format("{0} w {1} 0 m {1} {2} l 0 {1} m {2} {1} l S\n", line % 3 == 0 ? 2 : 0.5,
                           line * kCellPoints, 9 * kCellPoints);
  }
  for (int cell = 0; cell < 81; ++cell) {
    const int row_from_bottom = 8 - cell / 9;
    if (cells[cell] != '.')
      drawing += fmt::format("BT /F 26 Tf {} {} Td ({}) Tj ET\n", cell % 9 * kCellPoints + 13,
                             row_from_bottom * kCellPoints + 11, cells[cell]);
  }
  return drawing;
}

}  // namespace

std::string tagged_picture(const cv::Mat& bgr, const std::string& extension, int orientation) {
  if (extension == ".tif") {
    constexpr int kPixelsAt = 256;
    cv::Mat grey;
    cv::cvtColor(bgr, grey, cv::COLOR_BGR2GRAY);
    std::string bytes = tiff_directory({{256, grey.cols},
                                        {257, grey.rows},
                                        {258, 8},
                                        {262, 1},
                                        {273, kPixelsAt},
                                        {274, orientation},
                                        {278, grey.rows},
                                        {279, static_cast<int>(grey.total())}},
                                       false);
    bytes.resize(kPixelsAt);
    return bytes.append(grey.begin<char>(), grey.end<char>());
  }
  const std::string exif = tiff_directory({{274, orientation}}, orientation % 2 == 0);
  std::string bytes = encode_picture(bgr, "a" + extension);
  if (extension == ".jpg") {
    // Some editors put their XMP segment first.
    const auto segment = [](const std::string& content) {
      return fmt::format("\xFF\xE1{}{}", big_endian(content.size() + 2, 2), content);
    };
    return bytes.insert(2,
                        segment("http://ns.adobe.com/xap/1.0/") + segment(std::string("Exif\0\0", 6) + exif));
  }
  if (extension == ".png") {
    const std::string chunk = fmt::format("eXIf{}", exif);
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    return bytes.insert(33, big_endian(exif.size(), 4) + chunk + big_endian(checksum, 4));
  }
  constexpr int kHasExif = 8;
  const std::string chunks =
      fmt::format("WEBPVP8X{}{}{}{}{}EXIF{}{}", little_endian(10, 4), little_endian(kHasExif, 4),
                  little_endian(bgr.cols - 1, 3), little_endian(bgr.rows - 1, 3), bytes.substr(12),
                  little_endian(exif.size(), 4), exif);
  return fmt::format("RIFF{}{}", little_endian(chunks.size(), 4), chunks);
}

// Inverted, as Photoshop stores it, and with all the ink in the black channel.
std::string cmyk_jpeg(const cv::Mat& bgr) {
  cv::Mat grey;
  cv::cvtColor(bgr, grey, cv::COLOR_BGR2GRAY);
  const cv::Mat no_ink(grey.size(), CV_8U, 255);
  cv::Mat cmyk;
  cv::merge(std::vector{no_ink, no_ink, no_ink, grey}, cmyk);
  const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
  unsigned char* jpeg = nullptr;
  unsigned long size = 0;
  tjCompress2(encoder.get(), cmyk.data, cmyk.cols, 0, cmyk.rows, TJPF_CMYK, &jpeg, &size, TJSAMP_444, 95, 0);
  std::string bytes(jpeg, jpeg + size);
  tjFree(jpeg);
  return bytes;
}

std::string heic_picture(const cv::Mat& bgr, bool sideways) {
  cv::Mat rgb;
  cv::cvtColor(bgr, rgb, cv::COLOR_BGR2RGB);
  if (sideways) cv::rotate(rgb, rgb, cv::ROTATE_90_COUNTERCLOCKWISE);
  heif_init(nullptr);
  heif_image* image = nullptr;
  heif_image_create(rgb.cols, rgb.rows, heif_colorspace_RGB, heif_chroma_interleaved_RGB, &image);
  heif_image_add_plane(image, heif_channel_interleaved, rgb.cols, rgb.rows, 8);
  int stride = 0;
  std::uint8_t* pixels = heif_image_get_plane(image, heif_channel_interleaved, &stride);
  rgb.copyTo(cv::Mat(rgb.size(), CV_8UC3, pixels, stride));

  const std::shared_ptr<heif_context> context(heif_context_alloc(), heif_context_free);
  const std::shared_ptr<heif_encoding_options> options(heif_encoding_options_alloc(),
                                                       heif_encoding_options_free);
  if (sideways) options->image_orientation = heif_orientation_rotate_90_cw;
  heif_encoder* encoder = nullptr;
  if (heif_context_get_encoder_for_format(context.get(), heif_compression_HEVC, &encoder).code !=
      heif_error_Ok)
    throw std::runtime_error("libheif has no HEVC encoder");
  heif_encoder_set_parameter(encoder, "preset", "ultrafast");
  heif_context_encode_image(context.get(), image, encoder, options.get(), nullptr);
  heif_encoder_release(encoder);
  heif_image_release(image);

  std::string bytes;
  heif_writer writer{1, [](heif_context*, const void* data, std::size_t size, void* target) {
                       static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
                       return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                     }};
  heif_context_write(context.get(), &writer, &bytes);
  return bytes;
}

std::string puzzle_pdf(const std::vector<std::string>& pages, const std::string& page_extras) {
  std::vector<std::string> objects = {"<< /Type /Catalog /Pages 2 0 R >>", ""};
  std::string kids;
  for (const std::string& cells : pages) {
    const std::string drawing = page_drawing(cells);
    objects.push_back(fmt::format("<< /Length {} >>\nstream\n{}\nendstream", drawing.size(), drawing));
    objects.push_back(
        fmt::format("<< /Type /Page /Parent 2 0 R /Contents {} 0 R {} /Resources << /Font << /F "
                    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
                    objects.size(), page_extras));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[1] =
      fmt::format("<< /Type /Pages /MediaBox [0 0 595 842] /Kids [{}] /Count {} >>", kids, pages.size());
  std::string bytes = "%PDF-1.4\n";
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t number = 1; number <= objects.size(); ++number) {
    index += fmt::format("{:010} 00000 n \n", bytes.size());
    bytes += fmt::format("{} 0 obj\n{}\nendobj\n", number, objects[number - 1]);
  }
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", bytes, index,
                     objects.size() + 1, bytes.size());
}

}  // namespace lens::test
