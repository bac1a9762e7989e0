#include "shots.hpp"

#include "synth/obstacles.hpp"
#include "synth/optics.hpp"
#include "synth/random_photo.hpp"
#include "vision/imgproc.hpp"

namespace lens::training {
namespace {

enum class Hardship { kStreak, kDefocus, kDimness, kMoire, kTilt, kCount };

void worsen(Hardship hardship, float cell_px, synth::Optics& optics, synth::Dice& dice) {
  if (hardship == Hardship::kStreak) {
    const float angle = dice.between(0, CV_PI);
    optics.motion_px = cv::Point2f(std::cos(angle), std::sin(angle)) * cell_px * dice.between(0.18F, 0.48F);
  } else if (hardship == Hardship::kDefocus) {
    optics.defocus_px = cell_px * dice.between(0.05F, 0.105F);
  } else if (hardship == Hardship::kDimness) {
    optics.exposure = dice.between(0.16F, 0.42F);
    optics.noise = optics.exposure * dice.between(10, 34);
    optics.defocus_px = cell_px * dice.between(0.015F, 0.055F);
    optics.glare = optics.shadow = optics.sharpening = 0;
  } else if (hardship == Hardship::kMoire) {
    optics.moire = dice.between(0.15F, 0.6F);
    optics.moire_px = cell_px * dice.scale_between(0.13F, 0.5F);
  }
}

// A hue that stands out from the paper.
cv::Scalar any_ink(const synth::PageStyle& style, synth::Dice& dice) {
  cv::Scalar ink = dice.colour(0, 90);
  ink[dice.below(3)] = dice.between(120, 235);
  return style.paper[0] > style.ink[0] ? ink : cv::Scalar::all(255) - ink;
}

void vary_cages(synth::PageStyle& style, synth::Dice& dice) {
  if (dice.chance(0.3F)) style.sum_height = dice.between(0.105F, 0.18F);
  if (dice.chance(0.14F)) style.dashes.colour = any_ink(style, dice);
  style.sums_in_dash_colour = dice.chance(0.3F);
  if (!style.sums_in_dash_colour && dice.chance(0.2F))
    style.dashes.colour += (style.paper - style.dashes.colour) * dice.between(0.3F, 0.62F);
  if (dice.chance(0.12F)) {
    style.dashes.period = dice.between(0.2F, 0.4F);
    style.dashes.duty = dice.between(0.6F, 0.85F);
  }
  style.sums_on_dashes = dice.chance(0.2F);
}

// Most are aimed at a digit, and hide a part of it.
void scatter_obstacles(const synth::PageContent& content, Shot& shot, synth::Dice& dice) {
  shot.hidden = cv::Mat::zeros(shot.picture.size(), CV_8U);
  const auto obstacle =
      static_cast<synth::Obstacle>(dice.below(static_cast<std::size_t>(synth::Obstacle::kCount)));
  for (int count = obstacle == synth::Obstacle::kGlare ? 16 : 7; count > 0; --count) {
    int cell = dice.below(content.givens.size());
    for (int attempt = 0; attempt < 3 && content.givens[cell] == 0; ++attempt)
      cell = dice.below(content.givens.size());
    const float angle = dice.between(0, 2 * CV_PI);
    const cv::Point2f away(std::cos(angle), std::sin(angle));
    const cv::Point2f tip =
        shot.mesh.cell_center(cell) +
        (away * dice.between(-0.2F, 0.14F) + dice.normal_point(0.07F)) * shot.mesh.cell_px();
    synth::place_obstacle(obstacle, tip, away, shot.mesh.cell_px(), dice, shot.picture, shot.hidden);
  }
}

}  // namespace

cv::Mat Shot::grey() const {
  if (picture.channels() == 1) return picture;
  cv::Mat levels;
  cv::cvtColor(picture, levels, cv::COLOR_BGR2GRAY);
  return levels;
}

void vary_style(synth::PageStyle& style, synth::Dice& dice) {
  if (dice.chance(0.07F)) {
    style.show_through = dice.between(0.2F, 0.48F);
    style.show_through_slip = dice.between(0.02F, 0.15F);
  }
  if (dice.chance(0.03F)) style.pixel_rows = 7 + dice.below(8);
  if (dice.chance(0.3F)) style.zero = dice.chance(0.7F) ? synth::Zero::kSlashed : synth::Zero::kDotted;
  if (dice.chance(0.03F)) style.thin_lines = synth::ThinLines::kGapped;
  if (dice.chance(0.03F)) style.line_wobble = dice.between(0.015F, 0.07F);
  if (dice.chance(0.1F)) style.given_colour = any_ink(style, dice);
  vary_cages(style, dice);
  style.clues_under_lines = dice.chance(0.7F);
  style.square_ends = dice.chance(0.3F);
  style.arrowhead = dice.between(0.1F, 0.33F);
  style.filled_arrowheads = dice.chance(0.3F);
  style.typed_spread = dice.between(-1, 0.2F);
  style.note_places = static_cast<synth::NotePlaces>(dice.chance(0.45F) ? 1 : dice.below(3));
  style.typed_note_height = dice.between(0.15F, 0.26F);
}

Shot photo_of(const synth::PageContent& content, const synth::PageStyle& style, Typeface& typeface,
              const ShotPlan& plan, synth::Dice& dice) {
  const auto hardship = dice.chance(plan.chance_of_hardship)
                            ? static_cast<Hardship>(dice.below(static_cast<std::size_t>(Hardship::kCount)))
                            : Hardship::kCount;
  const float severity =
      hardship == Hardship::kCount ? plan.severity : std::min(plan.severity, dice.between(0, 0.35F));
  synth::Pose pose = synth::random_pose(severity, dice);
  pose.cell_px *= plan.zoom;
  if (hardship == Hardship::kTilt) pose.tilt = dice.between(52, 70);
  Shot shot{
      .page = synth::print_page(content, style, typeface, std::max(32, cvRound(pose.cell_px * 1.2F)), dice),
      .severity = hardship == Hardship::kCount ? severity : 1};
  const synth::Photo photo = synth::framed_photo(shot.page, pose, plan.in_colour, dice);
  shot.picture = photo.pixels;
  shot.mesh = synth::true_mesh(photo.pose, shot.page.size);
  if (dice.chance(plan.chance_of_obstacles)) scatter_obstacles(content, shot, dice);
  synth::Optics optics = synth::random_optics(severity, pose.cell_px / (plan.zoom * plan.zoom), dice);
  worsen(hardship, pose.cell_px, optics, dice);
  synth::apply_optics(optics, shot.picture, dice);
  return shot;
}

Shot screenshot_of(const synth::PageContent& content, const synth::PageStyle& style, Typeface& typeface,
                   synth::Dice& dice) {
  Shot shot{.page = synth::print_page(content, style, typeface, cvRound(dice.scale_between(28, 96)), dice)};
  const int cell_px = shot.page.cell_px;
  // An export is often cropped right up to the grid.
  const bool is_bare = std::ranges::none_of(shot.page.digits, [&](const synth::DigitSpot& digit) {
    return !cv::Rect2f(cv::Rect(0, 0, shot.page.size, shot.page.size)).contains(digit.centre);
  });
  const int margin =
      cvRound(static_cast<float>(cell_px) *
              (is_bare && dice.chance(0.5F) ? dice.scale_between(0.005F, 0.4F) : dice.between(1, 1.6F)));
  const int start = synth::Page::kMarginCells * cell_px - margin;
  const int side = shot.page.size * cell_px + 2 * margin;
  shot.picture = shot.page.pixels(cv::Rect(start, start, side, side));
  // Pictures on the web have often been scaled and saved again.
  if (dice.chance(0.4F)) {
    const float blur_px = dice.chance(0.5F) ? static_cast<float>(cell_px) * dice.between(0.008F, 0.025F) : 0;
    synth::apply_optics({.defocus_px = blur_px, .jpeg_quality = 35 + dice.below(60)}, shot.picture, dice);
  }
  std::vector<cv::Point2f> crossings = page_crossings(shot.page.size);
  for (cv::Point2f& point : crossings) point = point * cell_px + cv::Point2f(1, 1) * (margin - 0.5);
  shot.mesh = {shot.page.size, std::move(crossings)};
  return shot;
}

}  // namespace lens::training
