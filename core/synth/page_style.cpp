#include "synth/page_style.hpp"

#include "puzzle/rules/list.hpp"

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
  style.pen = dice.chance(0.5F) ? cv::Scalar::all(dice.between(10, 100))
                                : cv::Scalar(160, 60, 40) + dice.colour(-30, 40);
  if (dice.chance(0.07F)) {
    for (cv::Scalar* colour : {&style.paper, &style.ink, &style.line_colour, &style.shade, &style.pen}) {
      *colour = cv::Scalar::all(255) - *colour;
    }
  }
}

Hand random_hand(Dice& dice) {
  const bool is_faint = dice.chance(0.3F);
  return {.height = dice.chance(0.85F) ? dice.between(0.52F, 0.86F) : dice.between(0.44F, 1.02F),
          .stretch = dice.scale_between(0.75F, 1.3F),
          .slant = 0.06F + dice.normal(0.15F),
          .pen_width = dice.scale_between(0.032F, 0.09F),
          .opacity = is_faint ? dice.between(0.5F, 0.9F) : 1,
          .grain = dice.between(0, is_faint ? 0.5F : 0.25F),
          .waywardness = dice.between(0.45F, 1.1F),
          .shift = dice.normal_point(0.035F)};
}

void choose_variant_marks(const Layout& layout, PageStyle& style, Dice& dice) {
  style.small_letters = dice.chance(0.35F);
  style.on_baseline = style.small_letters && style.digit_height < 0.64F;
  style.dashes = {
      .width = dice.scale_between(0.012F, 0.036F),
      .period = dice.scale_between(0.05F, 0.2F),
      .duty = dice.chance(0.15F) ? 1 : dice.between(0.35F, 0.72F),
      .colour = mix(style.line_colour, style.paper, dice.chance(0.7F) ? 0 : dice.between(0, 0.45F))};
  style.drawn_diagonals = dice.chance(0.6F);
  if (layout.has(kinds::diagonal()) && !layout.labels_corners()) {
    style.dashes.width *= dice.between(1, 2);
    if (dice.chance(0.5F)) style.dashes.duty = 1;
  }
  if (layout.shape.box_rows() == 0) {
    style.coloured_regions = dice.chance(0.4F);
    const bool by_colour_alone = style.coloured_regions && dice.chance(0.4F);
    style.box_line = by_colour_alone ? style.thin_line : std::max(style.box_line, 2.2F * style.thin_line);
  }
  if (!layout.labels_corners()) return;
  style.coloured_cages = dice.chance(0.25F);
  style.outlined_cages = !style.coloured_cages || dice.chance(0.3F);
  style.thin_line = std::min(style.thin_line, 0.032F);
  style.box_line = std::min(style.box_line, 0.085F);
  style.border_line = std::min(style.border_line, 0.1F);
  style.thin_lines = ThinLines::kSolid;
  style.givens_knocked_out = false;
  style.cage_inset = style.box_line / 2 + dice.between(0.035F, 0.11F);
  style.sum_height = dice.between(0.15F, 0.29F);
  style.sum_spread = dice.between(0, 1.5F);
  // Either across the outline's corner, or inside it.
  const float offset = dice.chance(0.55F) ? style.box_line / 2 + dice.between(0.01F, 0.07F)
                                          : style.cage_inset + dice.between(0.025F, 0.09F);
  style.sum_offset = {offset + dice.between(0, 0.03F), offset + dice.between(0, 0.03F)};
  style.digit_height = std::min(style.digit_height, 0.56F);
  style.digit_shift.y = dice.between(0, 0.1F);
  style.hand.height = std::min(style.hand.height, 0.7F);
}

}  // namespace

PageStyle random_style(const Layout& layout, Dice& dice) {
  PageStyle style;
  choose_colours(style, dice);

  style.thin_line = dice.scale_between(0.012F, 0.05F);
  style.box_line = dice.chance(0.08F) ? style.thin_line : style.thin_line + dice.between(0.015F, 0.09F);
  style.border_line = style.box_line * dice.between(1, 1.5F);
  style.thin_line_opacity = dice.chance(0.6F) ? 1 : dice.between(0.35F, 1);
  if (dice.chance(0.06F)) style.thin_lines = ThinLines::kDotted;
  if (dice.chance(0.1F)) style.border = dice.chance(0.5F) ? OuterLine::kDouble : OuterLine::kMissing;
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
  style.hand = random_hand(dice);
  choose_variant_marks(layout, style, dice);
  return style;
}

}  // namespace lens::synth
