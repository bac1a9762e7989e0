#pragma once

#include <cstdint>
#include <istream>
#include <optional>

namespace lens {

enum class PictureFormat { kJpeg, kPng, kWebp, kTiff, kBmp, kGif, kNetpbm, kHeif, kPdf };

// By the first bytes.
std::optional<PictureFormat> picture_format(std::istream& file);

// What OpenCV does not tell before it has decoded a picture, or at all.
struct PictureHeader {
  std::int64_t width = 0;  // as stored; 0 if it is not found, and for HEIF and PDF
  std::int64_t height = 0;
  int orientation = 1;              // the EXIF tag
  bool is_cut_off = false;          // for a JPEG, PNG, TIFF, BMP or Netpbm within the limit of size
  bool is_grey_with_alpha = false;  // for a TIFF
};

// Needs a few kilobytes, whatever the file holds.
PictureHeader read_picture_header(std::istream& file, PictureFormat format, int page = 1);

// One that should be there and is cut off counts too.
int count_tiff_pages(std::istream& file);

}  // namespace lens
