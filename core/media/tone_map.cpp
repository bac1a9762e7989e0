#include "media/tone_map.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lens {
namespace {

// The curves of ITU-R BT.2100. A light of 1 is that of white paper, by BT.2408.
double light_from_hlg(double signal) {
  constexpr double kWhite = 0.265;
  const double scene =
      signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return std::pow(scene / kWhite, 1.2);
}

double light_from_pq(double signal) {
  constexpr double kWhiteNits = 203;
  const double root = std::pow(signal, 1 / 78.84375);
  return 10000 / kWhiteNits *
         std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125);
}

constexpr int kStepsPerWhite = 4096;
constexpr int kLightSteps = 4 * kStepsPerWhite;

// What is brighter than the knee is squeezed, so that paper in the sun keeps its print.
std::vector<uchar> srgb_by_light_step() {
  constexpr double kKnee = 0.6;
  std::vector<uchar> levels(kLightSteps);
  for (int step = 0; step < kLightSteps; ++step) {
    double light = static_cast<double>(step) / kStepsPerWhite;
    if (light > kKnee) light = 1 - (1 - kKnee) * (1 - kKnee) / (light + 1 - 2 * kKnee);
    levels[step] = cv::saturate_cast<uchar>(
        255 * (light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
  }
  return levels;
}

}  // namespace

bool is_hdr(const AVFrame& picture) {
  return picture.color_trc == AVCOL_TRC_ARIB_STD_B67 || picture.color_trc == AVCOL_TRC_SMPTE2084;
}

void tone_map(const AVFrame& picture, cv::Mat& pixels) {
  static const std::vector<uchar> srgb = srgb_by_light_step();
  const cv::Matx33f bt709_from_bt2020(1.1187F, -0.1006F, -0.0182F, -0.0083F, 1.1329F, -0.1246F, -0.0728F,
                                      -0.5876F, 1.6605F);  // BGR
  cv::Mat1f steps(1, 256);
  for (int level = 0; level < steps.cols; ++level)
    steps(level) = static_cast<float>(kStepsPerWhite * (picture.color_trc == AVCOL_TRC_SMPTE2084
                                                            ? light_from_pq
                                                            : light_from_hlg)(level / 255.0));
  cv::Mat light;
  for (int y = 0; y < pixels.rows; ++y) {
    cv::LUT(pixels.row(y), steps, light);
    if (light.channels() == 3 && picture.color_primaries == AVCOL_PRI_BT2020)
      cv::transform(light, light, bt709_from_bt2020);
    std::transform(light.ptr<float>(), light.ptr<float>() + light.cols * light.channels(), pixels.ptr(y),
                   [](float step) { return srgb[std::clamp(static_cast<int>(step), 0, kLightSteps - 1)]; });
  }
}

}  // namespace lens
