#include "read/drawing/sum_signs.hpp"

#include "vision/imgproc.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

constexpr int kSignCellPx = 128;

// The boxes of the blots in the upper half of a cell, whose own numbers `blots` gets, from 1.
std::vector<cv::Rect> blots_in_upper_half(const cv::Mat& grey, const GridMesh& mesh, cv::Point cell,
                                          cv::Mat& blots) {
  const cv::Mat upper =
      flattened(grey, mesh, {cell, cv::Size(1, 1)}, kSignCellPx).rowRange(0, kSignCellPx / 2);
  cv::Mat ink;
  cv::threshold(upper, ink, 0, 255, cv::THRESH_OTSU);
  if (2 * cv::countNonZero(ink) > ink.rows * ink.cols) ink = ~ink;
  cv::Mat_<int> measures;
  cv::Mat centres;
  std::vector<cv::Rect> boxes(cv::connectedComponentsWithStats(ink, blots, measures, centres));
  for (int blot = 1; blot < std::ssize(boxes); ++blot)
    boxes[blot] = {measures(blot, cv::CC_STAT_LEFT), measures(blot, cv::CC_STAT_TOP),
                   measures(blot, cv::CC_STAT_WIDTH), measures(blot, cv::CC_STAT_HEIGHT)};
  return boxes;
}

bool is_cross(const cv::Mat& ink, const SumSignOptions& options) {
  cv::Mat mirrored;
  cv::flip(ink, mirrored, 1);
  const auto count = static_cast<float>(cv::countNonZero(ink));
  return ink.at<uchar>(ink.rows / 2, ink.cols / 2) != 0 &&
         count < options.fullest * static_cast<float>(ink.total()) &&
         static_cast<float>(cv::countNonZero(ink & mirrored)) > options.least_symmetry * count;
}

}  // namespace

std::optional<mark::Label> sign_after(const Glyph& first_digit, cv::Point cell, const cv::Mat& grey,
                                      const GridMesh& mesh, const SumSignOptions& options) {
  cv::Mat blots;
  const std::vector<cv::Rect> boxes = blots_in_upper_half(grey, mesh, cell, blots);
  const cv::Point digit_centre = (first_digit.centre - cv::Point2f(cell)) * kSignCellPx;
  const cv::Rect digit = std::ranges::min(boxes, {}, [&](const cv::Rect& box) {
    return std::pair(8 * box.height < kSignCellPx, cv::norm((box.tl() + box.br()) / 2 - digit_centre));
  });
  const auto height = static_cast<float>(digit.height);
  for (int blot = 1; blot < std::ssize(boxes); ++blot) {
    const cv::Rect& box = boxes[blot];
    const cv::Point middle = (box.tl() + box.br()) / 2;
    const auto [narrowest, widest] = std::minmax(box.width, box.height);
    if (box.x < digit.br().x || static_cast<float>(box.x - digit.br().x) > options.reach * height ||
        middle.y < digit.y || middle.y > digit.br().y ||
        static_cast<float>(narrowest) < options.least_side * height ||
        static_cast<float>(widest) > options.most_side * height || 3 * narrowest < 2 * widest)
      continue;
    const cv::Mat ink = blots(box) == blot;
    if (!is_cross(ink, options)) continue;
    const bool is_upright = ink.at<uchar>(ink.rows - 1, ink.cols / 2) != 0;
    const cv::Point2f centre = cv::Point2f(cell) + cv::Point2f(middle) / kSignCellPx;
    return mark::Label{{centre.x, centre.y}, is_upright ? "+" : "\u00D7", height / kSignCellPx, kBlack};
  }
  return std::nullopt;
}

}  // namespace lens
