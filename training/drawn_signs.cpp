// The families of clues that sit on a border or a corner.

#include <utility>

#include "drawing.hpp"

namespace lens::training {
namespace {

// Calls `draw` with the cell, the middle and the way of some free borders. It returns the sign that it drew.
template <typename Draw>
void on_some_borders(Drawing& drawing, Draw draw) {
  const float share = drawing.dice.scale_between(0.06F, 0.45F);
  for (int index = 0; index < Drawing::kSize * Drawing::kSize * kBorderWays; ++index) {
    const int way = index % kBorderWays;
    const cv::Point cell(index / kBorderWays % Drawing::kSize, index / kBorderWays / Drawing::kSize);
    BorderSign& sign = drawing.at(cell).signs[way];
    if (sign == kNoSign && Drawing::contains(cell + kWays[way]) && drawing.dice.chance(share))
      sign = draw(cell, Drawing::middle(cell) + cv::Point2f(kWays[way]) / 2, way);
  }
}

// Those of one page, which look alike.
struct Bars {
  explicit Bars(Drawing& drawing)
      : size(drawing.dice.between(0.35F, 0.8F), drawing.dice.between(0.07F, 0.22F)),
        fill(drawing.dice.chance(0.55F) ? kWhite : drawing.any_colour(0.5F, 0.1F, 0.75F)),
        outline(fill == kWhite || drawing.dice.chance(0.5F) ? drawing.grey(0, 0.5F) : fill),
        rim(drawing.dice.scale_between(0.012F, 0.035F)),
        has_round_ends(drawing.dice.chance(0.4F)) {}

  [[nodiscard]] mark::Box at(cv::Point2f middle, int way) const {
    return {Drawing::spot(middle), size.width,    size.height, fill, outline, rim,
            way == 0 ? 90.0F : 0,  has_round_ends};
  }

  cv::Size2f size;
  Colour fill;
  Colour outline;
  float rim;
  bool has_round_ends;
};

}  // namespace

void add_dots(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  if (dice.chance(0.14F)) {
    const Bars bars(drawing);
    return on_some_borders(drawing, [&](cv::Point /*cell*/, cv::Point2f middle, int way) {
      drawing.marks.emplace_back(bars.at(middle, way));
      return kBarSign;
    });
  }
  const float numbered_share = dice.chance(0.18F) ? dice.between(0.4F, 1.3F) : 0;
  const float diameter = numbered_share > 0 ? dice.between(0.26F, 0.45F) : dice.between(0.14F, 0.4F);
  const float em = diameter * dice.between(0.68F, 0.9F);
  const float rim = std::min(diameter / 6, dice.scale_between(0.012F, 0.05F));
  const float white_share = dice.between(0.1F, 0.95F);
  const float tinted_share = dice.chance(0.16F) ? dice.between(0.3F, 1.2F) : 0;
  const bool are_angular = dice.chance(0.07F);
  const Colour black = drawing.grey(0, 0.2F);
  const Colour rim_of_black = dice.chance(0.06F) ? kWhite : black;
  const std::array tints = {drawing.any_colour(0.8F, 0.48F, 0.72F), drawing.any_colour(0.9F, 0.48F, 0.72F)};
  const bool tints_have_rims = dice.chance(0.6F);
  on_some_borders(drawing, [&](cv::Point cell, cv::Point2f middle, int way) {
    const Spot centre = Drawing::spot(middle);
    const bool is_white = dice.chance(white_share);
    if (are_angular && dice.chance(0.6F)) {
      drawing.marks.emplace_back(mark::Box{centre, diameter, diameter, is_white ? kWhite : tints[0], black,
                                           rim, dice.chance(0.5F) ? 45.0F : 0});
      return kOtherSign;
    }
    if (dice.chance(tinted_share)) {
      const Colour tint = tints[dice.below(2)];
      drawing.marks.emplace_back(mark::Disc{centre, diameter, tint, tints_have_rims ? black : tint, rim});
      return kTintedDotSign;
    }
    drawing.marks.emplace_back(
        mark::Disc{centre, diameter, is_white ? kWhite : black, is_white ? black : rim_of_black, rim});
    if (dice.chance(numbered_share)) {
      const bool is_long = diameter > 0.38F && dice.chance(0.25F);
      drawing.marks.emplace_back(
          mark::Label{centre, std::to_string(is_long ? 10 + dice.below(20) : 1 + dice.below(9)),
                      is_long ? 0.72F * em : em, is_white ? kBlack : kWhite});
      drawing.at(cell).flags[kBorderNumberFlags + way] = true;
    }
    return is_white ? kWhiteDotSign : kBlackDotSign;
  });
}

void add_letters(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float em = dice.between(0.22F, 0.55F);
  const float backing = dice.chance(0.8F) ? em * dice.between(0.6F, 1.2F) : 0;
  const bool is_round = dice.chance(0.5F);
  const bool is_small = em > 0.34F && dice.chance(0.15F);
  const Colour outline = dice.chance(0.12F) && backing > em ? kBlack : kTransparent;
  const Colour colour = dice.chance(0.8F) ? kBlack : drawing.any_colour(0.6F, 0.1F, 0.5F);
  on_some_borders(drawing, [&](cv::Point /*cell*/, cv::Point2f middle, int /*way*/) {
    const bool is_x = dice.chance(0.55F);
    if (backing > 0)
      drawing.marks.emplace_back(
          mark::Box{Drawing::spot(middle), backing, backing, kWhite, outline, 0.02F, 0, is_round});
    const std::string letter(1, (is_small ? "vx" : "VX")[is_x ? 1 : 0]);
    drawing.marks.emplace_back(
        mark::Label{Drawing::spot(middle + dice.normal_point(0.015F)), letter, em, colour});
    return is_x ? kXSign : kVSign;
  });
}

void add_inequalities(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float depth = dice.between(0.045F, 0.15F);
  const cv::Size2f half(depth * dice.between(0.75F, 2.2F), depth);
  const float width = dice.scale_between(0.014F, 0.07F);
  const bool has_backing = dice.chance(0.45F);
  const Colour colour = drawing.any_colour(0.2F, 0, 0.55F);
  const float shift =
      dice.chance(0.25F) ? dice.between(-1, 1) * depth : 0;  // its tip or its mouth may be on the line
  const float barred_share = dice.chance(0.1F) ? dice.between(0.4F, 1.2F) : 0;
  Bars bars(drawing);
  bars.fill = kWhite;
  on_some_borders(drawing, [&](cv::Point /*cell*/, cv::Point2f middle, int way) {
    const bool is_greater = dice.chance(0.5F);
    const bool is_barred = dice.chance(barred_share);
    const cv::Point2f towards = kWays[is_greater ? way : way + kLinkWays];
    if (is_barred) drawing.marks.emplace_back(bars.at(middle, way));
    if (has_backing && !is_barred)
      drawing.marks.emplace_back(mark::Disc{Drawing::spot(middle), 2.2F * half.width, kWhite});
    drawing.marks.emplace_back(chevron_at(middle + towards * shift, towards, half, colour, width));
    if (is_barred) return is_greater ? kBarredGreaterSign : kBarredLessSign;
    return is_greater ? kGreaterSign : kLessSign;
  });
}

void add_quadruples(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float diameter = dice.between(0.48F, 0.82F);
  const float em = diameter * dice.between(0.32F, 0.48F);
  const float rim = dice.between(0.012F, 0.04F);
  const std::string gap = dice.chance(0.6F) ? " " : "";
  const bool is_one_row = dice.chance(0.2F);
  const Colour outline = dice.chance(0.18F) ? kTransparent : drawing.any_colour(0.1F, 0, 0.5F);
  const Colour fill = dice.chance(0.88F) ? kWhite : drawing.any_colour(0.5F, 0.85F, 0.95F);
  for (int count = 3 + dice.below(14); count > 0; --count) {
    const cv::Point cell(dice.below(Drawing::kSize - 1), dice.below(Drawing::kSize - 1));
    if (std::exchange(drawing.at(cell).flags[kCornerCircleFlag], true)) continue;
    std::string text;
    for (int i = 0, digits = 1 + dice.below(4); i < digits; ++i) {
      if (i > 0 && !is_one_row) text += i == 2 ? std::string("\n") : gap;
      text += static_cast<char>('1' + dice.below(9));
    }
    const Spot corner = Drawing::spot(cell + cv::Point(1, 1));
    drawing.marks.emplace_back(mark::Disc{corner, diameter, fill, outline, rim});
    drawing.marks.emplace_back(mark::Label{corner, text, is_one_row ? std::min(em, 0.25F) : em, kBlack});
  }
}

}  // namespace lens::training
