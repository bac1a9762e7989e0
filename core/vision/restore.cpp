#include "vision/restore.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr float kPaperLevel = 220;

// Wiener's filter for a Gaussian blur.
cv::Mat deblurred(const cv::Mat& grey, float sigma_px) {
  constexpr float kNoiseShare = 0.02F;
  cv::Mat padded;
  cv::copyMakeBorder(grey, padded, 0, cv::getOptimalDFTSize(grey.rows) - grey.rows, 0,
                     cv::getOptimalDFTSize(grey.cols) - grey.cols, cv::BORDER_REFLECT);
  cv::Mat2f spectrum;
  cv::dft(cv::Mat1f(padded), spectrum, cv::DFT_COMPLEX_OUTPUT);
  const auto kept = [&](int index, int count) {
    const float radians = static_cast<float>(CV_2PI * std::min(index, count - index) / count) * sigma_px;
    return std::exp(-radians * radians / 2);
  };
  for (int y = 0; y < spectrum.rows; ++y) {
    for (int x = 0; x < spectrum.cols; ++x) {
      const float share = kept(y, spectrum.rows) * kept(x, spectrum.cols);
      spectrum(y, x) *= (1 + kNoiseShare) * share / (share * share + kNoiseShare);
    }
  }
  cv::idft(spectrum, padded, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
  return cv::Mat1b(padded(cv::Rect({}, grey.size())));
}

// Closing fills the strokes of the print, and leaves a shadow's edge where it is.
cv::Mat evenly_lit(const cv::Mat& grey, float cell_px) {
  const int side_px = cvRound(0.45F * cell_px) | 1;
  cv::Mat paper;
  cv::medianBlur(grey, paper, 3);
  cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat::ones(side_px, side_px, CV_8U));
  cv::Mat even;
  cv::divide(grey, cv::max(paper, 1), even, kPaperLevel);
  return even;
}

// `dropped_share` is of the print's ink.
cv::Mat darker_ink(const cv::Mat& grey, float cell_px, float dropped_share) {
  cv::Mat paper;
  cv::medianBlur(grey, paper, cvRound(cell_px) | 1);
  const cv::Mat1f ink = 1 - cv::Mat1f(grey) / (cv::Mat1f(paper) + 1);
  const float usual = quantile(std::vector<float>(ink.begin(), ink.end()), 0.97F);
  return cv::Mat1b(
      cv::Mat(kPaperLevel * (1 - cv::max(cv::Mat(ink - dropped_share * usual), 0) / (1 - dropped_share))));
}

}  // namespace

cv::Mat restored(const cv::Mat& grey, float cell_px, Restoration restoration) {
  if (restoration == Restoration::kEvenLight) return evenly_lit(grey, cell_px);
  if (restoration == Restoration::kSharpen) return deblurred(grey, cell_px / 18);
  if (restoration == Restoration::kKeepDarkestInk) return darker_ink(grey, cell_px, 0.78F);
  const bool only_softens = restoration == Restoration::kSoften;
  cv::Mat soft;
  cv::GaussianBlur(grey, soft, cv::Size(), cell_px / (only_softens ? 32.0F : 50.0F));
  return only_softens ? soft : darker_ink(soft, cell_px, 0.5F);
}

}  // namespace lens
