#include "synth/view.hpp"

#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

cv::Matx33d rotation(double degrees) {
  const double angle = degrees * CV_PI / 180;
  return {std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle), 0, 0, 0, 1};
}

cv::Matx33d frame_from_flat(const Pose& pose, int size) {
  const double half = size / 2.0;
  const double distance = 2.2 * size;  // from the camera, in cells
  const double tilt = pose.tilt * CV_PI / 180;
  const cv::Matx33d centred(1, 0, -half, 0, 1, -half, 0, 0, 1);
  const cv::Matx33d tipped(1, 0, 0, 0, std::cos(tilt), 0, 0, -std::sin(tilt) / distance, 1);
  const cv::Matx33d placed(pose.mirrored ? -pose.cell_px : pose.cell_px, 0, pose.center.x, 0, pose.cell_px,
                           pose.center.y, 0, 0, 1);
  return placed * rotation(pose.roll + pose.tilt_axis) * tipped * rotation(-pose.tilt_axis) * centred;
}

// What is printed at a point of the flat plane, less that point. Defined in this direction so that drawing
// needs no inverse.
cv::Point2f bend_at(const Pose& pose, int size, cv::Point2f flat) {
  const cv::Point2f unit = flat / size;
  const float gutter = std::exp(-3 * std::max(unit.x, -0.3F));
  const float bow = std::sin(static_cast<float>(CV_PI) * unit.x);
  const float phase = pose.crumple_phase;
  return {
      -0.5F * std::abs(pose.curl) * gutter + pose.crumple * std::sin(1.1F * flat.y + 0.6F * flat.x + phase),
      pose.curl * (0.7F * gutter - 0.35F * bow) * (1.1F - 1.2F * unit.y) +
          pose.crumple * std::sin(1.3F * flat.x - 0.5F * flat.y + 2 * phase)};
}

}  // namespace

cv::Point2f true_position(const Pose& pose, int size, cv::Point2f page) {
  cv::Point2f flat = page;
  for (int round = 0; round < 20; ++round) flat = page - bend_at(pose, size, flat);
  return project(frame_from_flat(pose, size), flat);
}

GridMesh true_mesh(const Pose& pose, int size) {
  std::vector<cv::Point2f> crossings = page_crossings(size);
  for (cv::Point2f& point : crossings) point = true_position(pose, size, point);
  return {size, std::move(crossings)};
}

void place_page(const Page& page, const Pose& pose, cv::Mat& frame) {
  constexpr int kStep = 8;  // the map is computed every kStep pixels, and interpolated
  std::vector<cv::Point2f> outline = page_crossings(page.size + 2 * Page::kMarginCells);
  for (cv::Point2f& point : outline) {
    point = true_position(pose, page.size, point - cv::Point2f(Page::kMarginCells, Page::kMarginCells));
  }
  const cv::Rect area = cv::boundingRect(outline) & cv::Rect({}, frame.size());
  if (area.empty()) return;

  const cv::Matx33d flat_from_frame = frame_from_flat(pose, page.size).inv();
  cv::Mat_<cv::Point2f> coarse(area.height / kStep + 3, area.width / kStep + 3);
  const cv::Point2f origin = cv::Point2f(area.tl()) - cv::Point2f(kStep + 1, kStep + 1) / 2;
  for (int y = 0; y < coarse.rows; ++y) {
    for (int x = 0; x < coarse.cols; ++x) {
      const cv::Point2f flat = project(flat_from_frame, origin + cv::Point2f(cv::Point(x, y) * kStep));
      const cv::Point2f cells = flat + bend_at(pose, page.size, flat);
      coarse(y, x) = (cells + cv::Point2f(Page::kMarginCells, Page::kMarginCells)) * page.cell_px -
                     cv::Point2f(0.5F, 0.5F);
    }
  }
  cv::Mat map;
  cv::resize(coarse, map, {}, kStep, kStep);

  cv::Mat source = page.pixels;
  if (frame.channels() == 1) cv::cvtColor(page.pixels, source, cv::COLOR_BGR2GRAY);
  const double shrink = static_cast<double>(page.cell_px) / pose.cell_px;
  if (shrink > 1.4) {
    cv::Mat smooth;  // against aliasing
    cv::GaussianBlur(source, smooth, {}, 0.35 * shrink);
    source = smooth;
  }
  cv::remap(source, frame(area), map(cv::Rect({kStep, kStep}, area.size())), cv::noArray(), cv::INTER_LINEAR,
            cv::BORDER_TRANSPARENT);
}

void place_finger(cv::Point2f tip, float width_px, cv::Mat& frame) {
  const cv::Point2f base(tip.x + 3 * width_px, static_cast<float>(frame.rows) + width_px);
  const cv::Scalar skin = frame.channels() == 1 ? cv::Scalar(150) : cv::Scalar(112, 140, 196);
  cv::line(frame, tip, base, skin * 0.85, cvRound(width_px), cv::LINE_AA);
  cv::line(frame, tip, base, skin, cvRound(width_px * 0.75F), cv::LINE_AA);
}

cv::Mat backdrop(cv::Size size, Dice& dice) {
  cv::Mat shapes(5, 7, CV_8UC3);
  const cv::Scalar tone(66, 78, 96);  // a dim, warm room
  for (auto& pixel : cv::Mat_<cv::Vec3b>(shapes)) {
    const cv::Scalar colour = tone * dice.between(0.5F, 1.4F);
    for (int c = 0; c < 3; ++c) pixel[c] = cv::saturate_cast<uchar>(colour[c]);
  }
  cv::Mat picture;
  cv::resize(shapes, picture, size, 0, 0, cv::INTER_CUBIC);
  return picture;
}

}  // namespace lens::synth
