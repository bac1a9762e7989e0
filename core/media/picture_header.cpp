#include "media/picture_header.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <set>
#include <string>

#include "media/limits.hpp"

namespace lens {
namespace {

using namespace std::string_view_literals;

// Numbers and text at any place of a file. Beyond its end there are only zeros.
class FileBytes {
 public:
  FileBytes(std::istream& file, bool big_endian) : file_(file), big_endian_(big_endian) {
    file_.clear();
    size_ = file_.seekg(0, std::ios::end).tellg();
  }

  [[nodiscard]] std::int64_t size() const { return size_; }

  std::istream& from(std::int64_t at) {
    file_.clear();
    return file_.seekg(at);
  }

  std::string text(std::int64_t at, int length) {
    std::string bytes(length, '\0');
    if (at < size_) from(at).read(bytes.data(), length);
    return bytes;
  }

  // Capped, so that sums of offsets cannot overflow.
  std::int64_t number(std::int64_t at, int length) {
    std::string bytes = text(at, length);
    if (!big_endian_) std::ranges::reverse(bytes);
    std::uint64_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
    return static_cast<std::int64_t>(std::min<std::uint64_t>(value, 1ULL << 60));
  }

 private:
  std::istream& file_;
  bool big_endian_;
  std::int64_t size_;
};

// A TIFF or BigTIFF that starts at `start`. EXIF data has the same form.
class TiffDirectories {
 public:
  TiffDirectories(std::istream& file, std::int64_t start)
      : bytes_(file, FileBytes(file, true).text(start, 2) == "MM"),
        start_(start),
        wide_(bytes_.number(start + 2, 2) == 43 ? 8 : 4),
        directory_(start + bytes_.number(start + wide_, wide_)) {}

  // False after the last page.
  bool turn_page() {
    visited_.insert(directory_);
    directory_ = start_ + bytes_.number(entry_at(entry_count()), wide_);
    return directory_ != start_ && !visited_.contains(directory_);
  }

  PictureHeader header() {
    PictureHeader header{.is_cut_off = entry_at(entry_count()) > bytes_.size()};
    std::int64_t last_strip = 0;  // or tile
    std::int64_t its_length = 0;
    for (std::int64_t index = 0, count = entry_count(); index < count && entry_at(index) < bytes_.size();
         ++index) {
      const std::int64_t tag = bytes_.number(entry_at(index), 2);
      const std::int64_t value = last_value_of(entry_at(index), header.is_cut_off);
      if (tag == 256) header.width = std::max(header.width, value);
      if (tag == 257) header.height = std::max(header.height, value);
      if (tag == 277) header.is_grey_with_alpha = value == 2;
      if (tag == 274 && value >= 1 && value <= 8) header.orientation = static_cast<int>(value);
      if (tag == 273 || tag == 324) last_strip = value;
      if (tag == 279 || tag == 325) its_length = value;
    }
    header.is_cut_off |= last_strip + its_length > bytes_.size();
    return header;
  }

 private:
  [[nodiscard]] int count_bytes() const { return wide_ == 8 ? 8 : 2; }
  std::int64_t entry_count() {
    return std::min<std::int64_t>(bytes_.number(directory_, count_bytes()), 0xFFFF);
  }
  [[nodiscard]] std::int64_t entry_at(std::int64_t index) const {
    return directory_ + count_bytes() + index * (4 + 2 * wide_);
  }

  // 0 unless it holds whole numbers. Those that do not fit into the entry lie elsewhere.
  std::int64_t last_value_of(std::int64_t entry, bool& is_cut_off) {
    const std::int64_t type = bytes_.number(entry + 2, 2);
    const int size = type == 1 ? 1 : type == 3 || type == 8 ? 2 : type == 16 ? 8 : 4;
    if (type == 2 || type == 5 || type == 7) return 0;
    const std::int64_t length =
        size * std::clamp<std::int64_t>(bytes_.number(entry + 4, wide_), 1, 1LL << 40);
    const std::int64_t first =
        length <= wide_ ? entry + 4 + wide_ : start_ + bytes_.number(entry + 4 + wide_, wide_);
    is_cut_off |= (type == 3 || type == 4 || type == 16) && first + length > bytes_.size();
    return bytes_.number(first + length - size, size);
  }

  FileBytes bytes_;
  std::int64_t start_;
  int wide_;  // bytes of an offset
  std::int64_t directory_;
  std::set<std::int64_t> visited_;
};

PictureHeader read_tiff(std::istream& file, std::int64_t start, int page = 1) {
  TiffDirectories directories(file, start);
  while (page > 1 && directories.turn_page()) --page;
  return directories.header();
}

int exif_orientation(std::istream& file, std::int64_t at) {
  return read_tiff(file, FileBytes(file, true).text(at, 6) == "Exif\0\0"sv ? at + 6 : at).orientation;
}

// The code of the next marker, past any padding and coded data, or EOF.
int next_jpeg_marker(std::istream& file) {
  int code = 0;
  while (code == 0) {
    file.ignore(std::numeric_limits<std::streamsize>::max(), 0xFF);
    do {
      code = file.get();
    } while (code == 0xFF);
  }
  return code;
}

// libjpeg would fill what is missing with grey and carry on.
PictureHeader read_jpeg(std::istream& file) {
  FileBytes bytes(file, true);
  PictureHeader header;
  bool has_exif = false;
  bool is_past_scan = false;
  bytes.from(2);
  for (int code = next_jpeg_marker(file); code != EOF; code = next_jpeg_marker(file)) {
    if (code == 0xD9) return header;
    if (is_past_scan || (code >= 0xD0 && code <= 0xD8)) continue;
    is_past_scan = code == 0xDA;
    const std::int64_t at = file.tellg();
    if (code >= 0xC0 && code <= 0xCF && code != 0xC4 && code != 0xC8 && code != 0xCC && header.width == 0) {
      header.height = bytes.number(at + 3, 2);
      header.width = bytes.number(at + 5, 2);
      if (exceeds_picture_limit(header.width, header.height)) return header;
    }
    if (code == 0xE1 && !has_exif && bytes.text(at + 2, 4) == "Exif") {
      has_exif = true;
      header.orientation = exif_orientation(file, at + 2);
    }
    bytes.from(at + bytes.number(at, 2));  // also past the thumbnail, which has an end marker of its own
  }
  header.is_cut_off = true;
  return header;
}

PictureHeader read_png(std::istream& file) {
  FileBytes bytes(file, true);
  PictureHeader header{bytes.number(16, 4), bytes.number(20, 4)};
  if (exceeds_picture_limit(header.width, header.height)) return header;
  for (std::int64_t at = 8; at < bytes.size(); at += 12 + bytes.number(at, 4)) {
    const std::string chunk = bytes.text(at + 4, 4);
    if (chunk == "IEND") return header;
    if (chunk[0] == '\0') break;  // the unfilled rest of a download
    if (chunk == "eXIf") header.orientation = exif_orientation(file, at + 8);
  }
  header.is_cut_off = true;
  return header;
}

PictureHeader read_webp(std::istream& file) {
  FileBytes bytes(file, false);
  constexpr int k14Bits = 0x3FFF;
  const std::string kind = bytes.text(12, 4);
  if (kind == "VP8 ") return {bytes.number(26, 2) & k14Bits, bytes.number(28, 2) & k14Bits};
  if (kind == "VP8L") return {(bytes.number(21, 4) & k14Bits) + 1, (bytes.number(21, 4) >> 14 & k14Bits) + 1};
  PictureHeader header{bytes.number(24, 3) + 1, bytes.number(27, 3) + 1};
  for (std::int64_t at = 12; bytes.number(at, 1) != 0; at += 8 + (bytes.number(at + 4, 4) + 1) / 2 * 2) {
    if (bytes.text(at, 4) != "EXIF") continue;
    header.orientation = exif_orientation(file, at + 8);
    break;
  }
  return header;
}

// OpenCV would print its own complaint about a BMP or Netpbm file that ends early.
PictureHeader read_bmp(std::istream& file) {
  FileBytes bytes(file, false);
  if (bytes.number(14, 4) == 12) return {bytes.number(18, 2), bytes.number(20, 2)};  // the OS/2 header
  // The height is negative if the top row comes first.
  PictureHeader header{bytes.number(18, 4),
                       std::abs(std::int64_t{static_cast<std::int32_t>(bytes.number(22, 4))})};
  const std::int64_t compression = bytes.number(30, 4);
  const bool has_plain_rows = compression == 0 || compression == 3;
  if (!has_plain_rows || exceeds_picture_limit(header.width, header.height)) return header;
  const std::int64_t row_bytes = (header.width * bytes.number(28, 2) + 31) / 32 * 4;
  header.is_cut_off = bytes.size() < bytes.number(10, 4) + row_bytes * header.height;
  return header;
}

std::int64_t next_netpbm_number(std::istream& file) {
  while ((file >> std::ws).peek() == '#') file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  std::int64_t number = 0;
  file >> number;
  return std::max<std::int64_t>(number, 0);
}

PictureHeader read_netpbm(std::istream& file) {
  FileBytes bytes(file, true);
  const std::string kind = bytes.text(0, 2);
  bytes.from(2);
  PictureHeader header{next_netpbm_number(file), next_netpbm_number(file)};
  const bool is_binary = kind >= "P4";
  if (!is_binary || header.height == 0 || exceeds_picture_limit(header.width, header.height)) return header;
  const int sample_bits = kind == "P4" ? 1 : next_netpbm_number(file) > 255 ? 16 : 8;
  const std::int64_t row_bytes = (header.width * sample_bits * (kind == "P6" ? 3 : 1) + 7) / 8;
  const std::int64_t start = std::int64_t{file.tellg()} + 1;  // past one blank
  header.is_cut_off = bytes.size() < start + row_bytes * header.height;
  return header;
}

}  // namespace

std::optional<PictureFormat> picture_format(std::istream& file) {
  const std::string start = FileBytes(file, true).text(0, 1024);
  const auto has = [&](std::size_t at, std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs,
                               [&](std::string_view sign) { return start.substr(at, sign.size()) == sign; });
  };
  if (has(0, {"\xFF\xD8\xFF"})) return PictureFormat::kJpeg;
  if (has(0, {"\x89PNG"})) return PictureFormat::kPng;
  if (has(0, {"RIFF"}) && has(8, {"WEBP"})) return PictureFormat::kWebp;
  if (has(0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return PictureFormat::kTiff;
  if (has(0, {"BM"}) && has(15, {"\0\0\0"sv})) return PictureFormat::kBmp;
  if (has(0, {"GIF87a", "GIF89a"})) return PictureFormat::kGif;
  if (has(0, {"P1", "P2", "P3", "P4", "P5", "P6"}) && has(2, {" ", "\t", "\r", "\n"}))
    return PictureFormat::kNetpbm;
  if (has(4, {"ftyp"}) && has(8, {"heic", "heix", "heim", "heis", "mif1", "avif"}))
    return PictureFormat::kHeif;
  // PDF readers allow for a preamble, which some web servers add.
  if (start.find("%PDF-") != std::string::npos) return PictureFormat::kPdf;
  return std::nullopt;
}

PictureHeader read_picture_header(std::istream& file, PictureFormat format, int page) {
  switch (format) {
    case PictureFormat::kJpeg:
      return read_jpeg(file);
    case PictureFormat::kPng:
      return read_png(file);
    case PictureFormat::kWebp:
      return read_webp(file);
    case PictureFormat::kTiff:
      return read_tiff(file, 0, page);
    case PictureFormat::kBmp:
      return read_bmp(file);
    case PictureFormat::kGif:
      return {FileBytes(file, false).number(6, 2), FileBytes(file, false).number(8, 2)};
    case PictureFormat::kNetpbm:
      return read_netpbm(file);
    case PictureFormat::kHeif:
    case PictureFormat::kPdf:
      break;
  }
  return {};
}

int count_tiff_pages(std::istream& file) {
  TiffDirectories directories(file, 0);
  int count = 1;
  while (directories.turn_page()) ++count;
  return count;
}

}  // namespace lens
