#include "synth/page_style.hpp"

namespace lens::synth {
namespace {

cv::Scalar mix(const cv::Scalar& a, const cv::Scalar& b, double share_of_b) {
  return a * (1 - share_of_b) + b * share_of_b;
}

void choose_colours(PageStyle& style, Dice& dice) {
  style.paper = cv::Scalar::all(dice.between(190, 245));
  style.paper += dice.colour(-14, 10);
  style.ink = dice.chance(0.8F) ? cv::Scalar::all(dice.between(5, 80)) : dice.colour(10, 170);
  style.line_colour = dice.chance(0.75F) ? style.ink : dice.colour(10, 160);
  style.shade = mix(style.paper, dice.colour(40, 190), dice.between(0.15F, 0.6F));
  style.pen = dice.chance(0.5F) ? cv::Scalar::all(dice.between(10, 130)) : cv::Scalar(150, 60, 40);
  if (dice.chance(0.07F)) {
    for (cv::Scalar* colour : {&style.paper, &style.ink, &style.line_colour, &style.shade, &style.pen}) {
      *colour = cv::Scalar::all(255) - *colour;
    }
  }
}

}  // namespace

PageStyle random_style(Dice& dice) {
  PageStyle style;
  choose_colours(style, dice);

  style.thin_line = dice.scale_between(0.012F, 0.05F);
  style.box_line = dice.chance(0.08F) ? style.thin_line : style.thin_line + dice.between(0.015F, 0.09F);
  style.border_line = style.box_line * dice.between(1, 1.5F);
  style.thin_line_opacity = dice.chance(0.6F) ? 1 : dice.between(0.35F, 1);
  style.dotted_lines = dice.chance(0.06F);
  if (dice.chance(0.1F)) style.border = dice.chance(0.5F) ? Border::kDouble : Border::kMissing;
  if (dice.chance(0.15F)) style.frame_gap = dice.between(0.3F, 1.2F);
  if (dice.chance(0.3F)) style.shading = static_cast<Shading>(1 + dice.below(3));
  style.givens_knocked_out = dice.chance(0.015F);

  style.digit_height = dice.chance(0.85F) ? dice.between(0.45F, 0.72F) : dice.between(0.3F, 0.84F);
  style.digit_stretch = dice.scale_between(0.82F, 1.2F);
  style.digit_spread = dice.between(-0.5F, 0.8F);
  style.crossed_sevens = dice.chance(0.05F);
  const float room = (0.92F - style.digit_height) / 2;
  style.digit_shift = dice.normal_point(room * (dice.chance(0.15F) ? 0.55F : 0.2F));
  style.digit_shift.y = std::clamp(style.digit_shift.y, -room, room);

  if (dice.chance(0.4F)) style.show_through = dice.between(0.03F, 0.24F);
  if (dice.chance(0.4F)) style.stains = dice.between(0.02F, 0.3F);
  style.body_text = dice.chance(0.5F);
  return style;
}

}  // namespace lens::synth
