#include "drawing.hpp"

#include <utility>

#include "vision/imgproc.hpp"

namespace lens::training {
namespace {

std::array<std::uint8_t, kValuesPerLook> look_of(float width, Colour colour) {
  const auto on_white = [&](int channel) {
    return static_cast<std::uint8_t>(255 - (255 - channel) * colour.alpha / 255);
  };
  return {cv::saturate_cast<uchar>(200 * width), on_white(colour.blue), on_white(colour.green),
          on_white(colour.red)};
}

}  // namespace

int Drawing::links_between(cv::Point a, cv::Point b) {
  if (way_of(b - a) >= kLinkWays) std::swap(a, b);
  const int way = way_of(b - a);
  return static_cast<int>(at(a).flags[kLinkFlags + way]) +
         static_cast<int>(at(a).flags[kSecondLinkFlags + way]);
}

bool Drawing::has_link(cv::Point cell) {
  return std::ranges::any_of(kWays, [&](cv::Point way) { return links_between(cell, cell + way) > 0; });
}

bool Drawing::has_margin_numbers() const {
  return std::ranges::any_of(targets, [](const MarkTargets& cell) { return cell.flags[kNumberFlag]; });
}

void Drawing::note_link(cv::Point a, cv::Point b, float width, Colour colour) {
  if (way_of(b - a) >= kLinkWays) std::swap(a, b);
  const int way = way_of(b - a);
  MarkTargets& cell = at(a);
  auto look = look_of(width, colour);
  if (!std::exchange(cell.flags[kLinkFlags + way], true) || look[0] >= cell.looks[way][0]) {
    // An opaque stroke hides a narrower one that was drawn before it.
    cell.looks[way] = look;
    return;
  }
  cell.flags[kSecondLinkFlags + way] = true;
  cell.looks[kLinkWays + way] = look;
}

void Drawing::note_shape(cv::Point cell, MarkFlag flag, float width, Colour colour) {
  at(cell).flags[flag] = true;
  at(cell).looks[kShapeLook] = look_of(width, colour);
}

Colour Drawing::grey(float darkest, float lightest) {
  const auto level = cv::saturate_cast<uchar>(255 * dice.between(darkest, lightest));
  return {level, level, level};
}

Colour Drawing::any_colour(float chance_of_hue, float darkest, float lightest) {
  if (is_grey_ || !dice.chance(chance_of_hue)) return grey(darkest, lightest);
  const bool is_pastel = darkest > 0.55F && dice.chance(0.85F);
  cv::Mat_<cv::Vec3f> colour(
      1, 1,
      {dice.between(0, 360), dice.between(is_pastel ? 0.13F : 0.22F, is_pastel ? 0.55F : 1),
       dice.between(is_pastel || dice.chance(0.7F) ? 0.85F : 0.5F, 1)});
  cv::cvtColor(colour, colour, cv::COLOR_HSV2RGB);
  const cv::Vec3b rgb = colour(0, 0) * 255;
  return {rgb[0], rgb[1], rgb[2]};
}

mark::Stroke chevron_at(cv::Point2f centre, cv::Point2f towards, cv::Size2f half, Colour colour,
                        float width) {
  const cv::Point2f mouth = centre - towards * half.height;
  const cv::Point2f side = cv::Point2f(-towards.y, towards.x) * half.width;
  return {{Drawing::spot(mouth + side), Drawing::spot(centre + towards * half.height),
           Drawing::spot(mouth - side)},
          colour,
          width};
}

Drawing random_drawing(synth::Dice& dice) {
  // With how likely each is on a page of ordinary richness.
  constexpr std::pair<void (*)(Drawing&), float> kFamilies[] = {
      {add_colouring, 0.04F},       {add_shading, 0.2F},       {add_hatching, 0.03F},
      {add_fortresses, 0.08F},      {add_cell_shapes, 0.2F},   {add_thermometers, 0.4F},
      {add_plain_lines, 0.42F},     {add_plain_lines, 0.22F},  {add_plain_lines, 0.08F},
      {add_diagonals, 0.12F},       {add_capped_lines, 0.15F}, {add_arrows, 0.4F},
      {add_diagonals, 0.1F},        {add_doodles, 0.08F},      {add_dots, 0.32F},
      {add_letters, 0.17F},         {add_inequalities, 0.15F}, {add_quadruples, 0.15F},
      {add_outside_numbers, 0.32F}, {add_coordinates, 0.06F}};
  Drawing drawing(dice, dice.chance(0.22F));
  const float richness = dice.between(0.4F, 1.5F);
  for (const auto& [add, chance] : kFamilies) {
    if (dice.chance(chance * richness)) add(drawing);
  }
  return drawing;
}

}  // namespace lens::training
