#include "vision/track/frame_stack.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {

StackedFrame stack_frames(const TrackedFrame& latest, const std::vector<TrackedFrame>& earlier,
                          float contrast, const FrameStackOptions& options) {
  const cv::Point margin = cv::Point(1, 1) * cvRound(1.5F * latest.mesh.cell_px());
  const cv::Rect grid = cv::boundingRect(latest.mesh.crossings());
  const cv::Rect area = cv::Rect(grid.tl() - margin, grid.br() + margin) & cv::Rect({}, latest.grey.size());
  if (area.empty() || std::ssize(earlier) + 1 < options.fewest_frames) return {latest.grey};
  const GridMesh within =
      latest.mesh.mapped([&](cv::Point2f point) { return point - cv::Point2f(area.tl()); });
  std::vector<cv::Mat> aligned;
  std::vector<float> differences;
  for (auto frame = earlier.rbegin(); frame != earlier.rend(); ++frame) {
    cv::warpPerspective(frame->grey, aligned.emplace_back(),
                        fit_homography(within.crossings(), frame->mesh.crossings()), area.size(),
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    differences.push_back(
        static_cast<float>(cv::norm(aligned.back(), latest.grey(area), cv::NORM_L1) / area.area()));
    if (differences[0] < options.min_noise * contrast) return {latest.grey};
  }
  const float usual = median(differences);
  StackedFrame stacked{latest.grey.clone()};
  cv::Mat sum;
  latest.grey(area).convertTo(sum, CV_32F);
  for (std::size_t i = 0; i < aligned.size(); ++i) {
    if (differences[i] > options.outlier_ratio * usual) continue;
    cv::accumulate(aligned[i], sum);
    ++stacked.frames;
  }
  sum.convertTo(stacked.grey(area), CV_8U, 1.0 / stacked.frames);
  return stacked;
}

}  // namespace lens
