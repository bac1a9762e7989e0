#pragma once

#include <opencv2/core.hpp>
#include <string>
#include <vector>

// The bytes of files that cameras, printers and publishers write, and OpenCV does not.
namespace lens::test {

// A JPEG, PNG, WebP or TIFF, by `extension`, that stores `bgr` with this Orientation tag.
std::string tagged_picture(const cv::Mat& bgr, const std::string& extension, int orientation);

std::string cmyk_jpeg(const cv::Mat& bgr);

// With `sideways`, the pixels are stored turned and the file says so, as phones do.
std::string heic_picture(const cv::Mat& bgr, bool sideways = false);

// A4 pages, each with a ruled grid and digits in Helvetica from 81 cells of text; empty text for a cover.
// `page_extras` goes into each page's dictionary.
std::string puzzle_pdf(const std::vector<std::string>& pages, const std::string& page_extras = "");

}  // namespace lens::test
