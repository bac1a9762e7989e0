#include "synth/random_photo.hpp"

#include <fstream>

#include "synth/optics.hpp"
#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

bool has_inked_symbols(const std::filesystem::path& file) {
  try {
    Typeface typeface(file);
    const std::string_view digits = "0123456789ABCDEFGabcdefg";
    return std::all_of(digits.begin(), digits.end(),
                       [&](char digit) { return typeface.symbol(digit, 48).rows > 10; });
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

Pose random_pose(float severity, Dice& dice) {
  Pose pose;
  pose.cell_px = dice.scale_between(std::max(12.0F, 26 - 11 * severity), 56);
  pose.roll = dice.chance(0.75F) ? dice.normal(5) : dice.between(-180, 180);
  pose.tilt = dice.between(0, dice.chance(0.2F) ? 60 : 30);
  pose.tilt_axis = dice.between(0, 360);
  pose.mirrored = dice.chance(0.1F);
  if (dice.chance(0.4F)) pose.curl = dice.between(-0.9F, 0.9F);
  if (dice.chance(0.2F)) pose.crumple = dice.between(0.01F, 0.07F);
  pose.crumple_phase = dice.between(0, 6);
  return pose;
}

Photo framed_photo(const Page& page, const Pose& pose, bool in_colour, Dice& dice) {
  Photo photo{.pose = pose};
  const cv::Rect bounds = cv::boundingRect(true_mesh(pose, page.size).crossings());
  const int margin = cvRound(pose.cell_px * dice.between(0.3F, 1.8F));
  photo.pose.center += cv::Point2f(cv::Point(margin, margin) - bounds.tl());
  photo.pixels = cv::Mat(bounds.size() + cv::Size(2 * margin, 2 * margin), in_colour ? CV_8UC3 : CV_8U,
                         cv::Scalar::all(dice.between(20, 200)));
  place_page(page, photo.pose, photo.pixels);
  return photo;
}

Photo random_photo(const PageContent& content, const PageStyle& style, Typeface& typeface, float severity,
                   Dice& dice) {
  Pose pose = random_pose(severity, dice);
  // Nobody expects sums to be read from as far away as digits.
  const bool has_sums = content.layout.labels_corners();
  if (has_sums) pose.cell_px *= 1.6F;
  const Page page = print_page(content, style, typeface, std::max(32, cvRound(pose.cell_px * 1.2F)), dice);
  Photo photo = framed_photo(page, pose, style.coloured_regions || style.coloured_cages, dice);
  apply_optics(random_optics(severity, pose.cell_px * (has_sums ? 0.4F : 1), dice), photo.pixels, dice);
  return photo;
}

std::vector<std::filesystem::path> read_font_list(const std::filesystem::path& list) {
  std::vector<std::filesystem::path> fonts;
  std::ifstream lines(list);
  for (std::string line; std::getline(lines, line);) {
    if (has_inked_symbols(line)) fonts.emplace_back(line);
  }
  if (fonts.empty()) throw std::runtime_error(list.string() + " names no usable font");
  return fonts;
}

}  // namespace lens::synth
