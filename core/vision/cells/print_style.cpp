#include "vision/cells/print_style.hpp"

#include "vision/cells/cell_cutter.hpp"
#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {

PrintStyle measure_print(const std::vector<cv::Mat>& digit_crops, const PrintStyleOptions& options) {
  constexpr int kZoom = 3;  // for lengths finer than a crop's pixel
  constexpr int kZoomedPx = kZoom * kCropPx;
  constexpr int kRimPx = 3 * kZoom;
  const cv::Rect inside(kRimPx, kRimPx, kZoomedPx - 2 * kRimPx, kZoomedPx - 2 * kRimPx);
  std::vector<float> heights;
  double inked_area = 0;  // in cells, of all the digits together
  std::vector<float> xs;
  std::vector<float> ys;
  std::vector<float> sigmas;
  for (const cv::Mat& crop : digit_crops) {
    cv::Mat ink;
    cv::resize(crop, ink, {kZoomedPx, kZoomedPx});
    std::vector<std::vector<cv::Point>> outlines;
    const cv::Mat mask = ink(inside) > (kCropPaperLevel + kCropInkLevel) / 2.0;
    cv::findContours(mask, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    if (outlines.empty()) continue;
    const cv::Rect box = cv::boundingRect(*std::ranges::max_element(
        outlines, {}, [](const auto& outline) { return cv::contourArea(outline); }));
    cv::Mat dx;
    cv::Mat dy;
    cv::Sobel(ink(inside)(box), dx, CV_32F, 1, 0, 3, 1.0 / 8);
    cv::Sobel(ink(inside)(box), dy, CV_32F, 0, 1, 3, 1.0 / 8);
    cv::magnitude(dx, dy, dx);
    double steepest = 0;
    cv::minMaxLoc(dx, nullptr, &steepest);
    // A large, bold digit darkens the crop's own idea of the paper.
    const double paper = quantile({crop.begin<uchar>(), crop.end<uchar>()}, 0.15F) + 2;
    const double full_ink = kCropInkLevel - paper;

    heights.push_back(static_cast<float>(box.height) / kZoomedPx);
    const cv::Rect around =
        (box - cv::Point(kRimPx, kRimPx) + cv::Size(2 * kRimPx, 2 * kRimPx)) & cv::Rect({}, inside.size());
    inked_area +=
        (cv::mean(ink(inside)(around))[0] - paper) / full_ink * around.area() / (kZoomedPx * kZoomedPx);
    xs.push_back(static_cast<float>(2 * (box.x + kRimPx) + box.width) / (2 * kZoomedPx));
    ys.push_back(static_cast<float>(2 * (box.y + kRimPx) + box.height) / (2 * kZoomedPx));
    // A Gaussian edge is steepest at 0.4 / sigma. The crop's own pixels account for half of one.
    const double sigma = 0.4 * full_ink / (steepest + 1) / kZoom;
    sigmas.push_back(static_cast<float>(std::sqrt(std::max(0.0, sigma * sigma - 0.3)) / kCropPx));
  }
  if (heights.empty()) return {};
  const float height = std::clamp(median(heights), options.min_height_cells, options.max_height_cells);
  const float room = (0.9F - height) / 2;
  // Blur spreads ink but keeps its amount, so the stroke is found from that and a digit's usual length.
  constexpr float kStrokeLengthInHeights = 1.95F;
  const float stroke =
      static_cast<float>(inked_area) / static_cast<float>(heights.size()) / (kStrokeLengthInHeights * height);
  return {
      .digit_height = height,
      .stroke = std::clamp(stroke, options.min_stroke_heights * height, options.max_stroke_heights * height),
      .center = {std::clamp(median(xs), 0.35F, 0.65F), std::clamp(median(ys), 0.5F - room, 0.5F + room)},
      .softness = std::min(median(sigmas), options.max_softness_cells)};
}

}  // namespace lens
