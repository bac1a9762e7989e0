// The families of clues that sit in one place: in a cell, on a border or a corner, or in the margin.

#include "drawing.hpp"

namespace lens::training {
namespace {

// Calls `draw` with the middle and the way of some free borders. It returns the sign that it drew.
template <typename Draw>
void on_some_borders(Drawing& drawing, Draw draw) {
  const float share = drawing.dice.scale_between(0.06F, 0.45F);
  for (int index = 0; index < Drawing::kSize * Drawing::kSize * kBorderWays; ++index) {
    const int way = index % kBorderWays;
    const cv::Point cell(index / kBorderWays % Drawing::kSize, index / kBorderWays / Drawing::kSize);
    BorderSign& sign = drawing.at(cell).signs[way];
    if (sign == kNoSign && Drawing::contains(cell + kWays[way]) && drawing.dice.chance(share))
      sign = draw(Drawing::middle(cell) + cv::Point2f(kWays[way]) / 2, way);
  }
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

void shade(Drawing& drawing, cv::Rect cells, float inset, Colour colour) {
  const cv::Rect2f area = cells;
  drawing.marks.emplace_back(mark::Box{Drawing::spot((area.tl() + area.br()) / 2), area.width - 2 * inset,
                                       area.height - 2 * inset, colour});
  for (int i = 0; i < cells.area(); ++i) {
    const cv::Point cell = cells.tl() + cv::Point(i % cells.width, i / cells.width);
    drawing.at(cell).flags[kShadedFlag] = true;
  }
}

}  // namespace

void add_shading(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const bool is_inset = dice.chance(0.35F);
  const bool is_motley = dice.chance(0.4F);
  Colour colour = drawing.any_colour(0.4F, 0.68F, 0.91F);
  for (int count = 2 + dice.below(12); count > 0; --count) {
    if (is_motley) colour = drawing.any_colour(0.9F, 0.68F, 0.91F);
    const cv::Size size(1 + dice.below(3), is_inset ? 2 + dice.below(2) : 1 + dice.below(2));
    const cv::Rect cells =
        cv::Rect(drawing.any_cell(), size) & cv::Rect(0, 0, Drawing::kSize, Drawing::kSize);
    shade(drawing, cells, is_inset && cells.area() > 1 ? 0.09F : 0, colour);
  }
}

void add_fortresses(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const cv::Size2f half(dice.between(0.07F, 0.16F), dice.between(0.03F, 0.06F));
  const float reach = dice.between(0.33F, 0.42F);
  const float width = dice.between(0.02F, 0.05F);
  const Colour ground = drawing.grey(0.72F, 0.9F);
  for (int count = 4 + dice.below(14); count > 0; --count) {
    const cv::Point cell = drawing.any_cell();
    if (drawing.at(cell).flags[kShadedFlag]) continue;
    const bool is_minimum = dice.chance(0.5F);
    shade(drawing, {cell, cv::Size(1, 1)}, 0, ground);
    for (const int way : {0, 1, 4, 5}) {
      if (!Drawing::contains(cell + kWays[way]) || dice.chance(0.15F)) continue;
      const cv::Point2f out = kWays[way];
      drawing.marks.emplace_back(
          chevron_at(Drawing::middle(cell) + out * reach, is_minimum ? -out : out, half, kBlack, width));
      drawing.at(cell).flags[is_minimum ? kMinimumFlag : kMaximumFlag] = true;
    }
  }
}

void add_cell_shapes(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const bool is_hollow = dice.chance(0.2F);
  const Colour colour = is_hollow ? drawing.any_colour(0.2F, 0, 0.6F) : drawing.any_colour(0.15F, 0.6F, 0.9F);
  const float width = dice.between(0.55F, 0.84F);
  const float rim = dice.between(0.02F, 0.05F);
  for (int count = 3 + dice.below(30); count > 0; --count) {
    const cv::Point cell = drawing.any_cell();
    if (drawing.has_shape(cell) || drawing.at(cell).flags[kShadedFlag]) continue;
    const bool is_round = dice.chance(0.5F);
    const MarkFlag filled = is_round ? kDiscFlag : kSquareFlag;
    const MarkFlag hollow = is_round ? kRingFlag : kFrameFlag;
    drawing.note_shape(cell, is_hollow ? hollow : filled, width, colour);
    drawing.marks.emplace_back(mark::Box{Drawing::spot(Drawing::middle(cell)), width, width,
                                         is_hollow ? kTransparent : colour, is_hollow ? colour : kTransparent,
                                         rim, 0, is_round});
  }
}

void add_dots(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float diameter = dice.between(0.16F, 0.38F);
  const float rim = dice.between(0.014F, 0.045F);
  const float white_share = dice.between(0.2F, 0.9F);
  const bool are_bars = dice.chance(0.12F);
  const bool are_odd = dice.chance(0.1F);
  const Colour black = drawing.grey(0, 0.2F);
  const Colour tint = drawing.any_colour(0.8F, 0.5F, 0.7F);
  const cv::Size2f bar(dice.between(0.4F, 0.75F), dice.between(0.08F, 0.2F));
  const Colour bar_fill = dice.chance(0.5F) ? kWhite : tint;
  on_some_borders(drawing, [&](cv::Point2f middle, int way) {
    const Spot centre = Drawing::spot(middle);
    if (are_bars) {
      drawing.marks.emplace_back(mark::Box{centre, bar.width, bar.height, bar_fill,
                                           white_share > 0.5F ? black : tint, rim, way == 0 ? 90.0F : 0,
                                           diameter > 0.27F});
      return kBarSign;
    }
    if (are_odd && dice.chance(0.5F)) {
      const bool is_round = dice.chance(0.5F);
      drawing.marks.emplace_back(mark::Box{centre, diameter, diameter, is_round ? tint : kWhite, black, rim,
                                           dice.chance(0.5F) ? 45.0F : 0, is_round});
      return kOtherSign;
    }
    const bool is_white = dice.chance(white_share);
    drawing.marks.emplace_back(mark::Disc{centre, diameter, is_white ? kWhite : black, black, rim});
    return is_white ? kWhiteDotSign : kBlackDotSign;
  });
}

void add_letters(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float em = dice.between(0.24F, 0.5F);
  const float backing = dice.chance(0.85F) ? em * dice.between(0.6F, 1.15F) : 0;
  const bool is_round = dice.chance(0.5F);
  const Colour outline = dice.chance(0.08F) && backing > em ? kBlack : kTransparent;
  on_some_borders(drawing, [&](cv::Point2f middle, int /*way*/) {
    const bool is_x = dice.chance(0.55F);
    if (backing > 0)
      drawing.marks.emplace_back(
          mark::Box{Drawing::spot(middle), backing, backing, kWhite, outline, 0.02F, 0, is_round});
    drawing.marks.emplace_back(
        mark::Label{Drawing::spot(middle + dice.normal_point(0.012F)), is_x ? "X" : "V", em, kBlack});
    return is_x ? kXSign : kVSign;
  });
}

void add_inequalities(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float depth = dice.between(0.05F, 0.13F);
  const cv::Size2f half(depth * dice.between(0.9F, 2.2F), depth);
  const float width = dice.between(0.018F, 0.055F);
  const bool has_backing = dice.chance(0.5F);
  const Colour colour = drawing.grey(0, 0.4F);
  on_some_borders(drawing, [&](cv::Point2f middle, int way) {
    const bool is_greater = dice.chance(0.5F);
    if (has_backing) drawing.marks.emplace_back(mark::Disc{Drawing::spot(middle), 2.2F * half.width, kWhite});
    drawing.marks.emplace_back(
        chevron_at(middle, kWays[is_greater ? way : way + kLinkWays], half, colour, width));
    return is_greater ? kGreaterSign : kLessSign;
  });
}

void add_quadruples(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float diameter = dice.between(0.52F, 0.8F);
  const float em = diameter * dice.between(0.34F, 0.46F);
  const float rim = dice.between(0.012F, 0.04F);
  const std::string gap = dice.chance(0.6F) ? " " : "";
  for (int count = 3 + dice.below(14); count > 0; --count) {
    const cv::Point cell(dice.below(Drawing::kSize - 1), dice.below(Drawing::kSize - 1));
    if (std::exchange(drawing.at(cell).flags[kCornerCircleFlag], true)) continue;
    std::string text;
    for (int i = 0, digits = 1 + dice.below(4); i < digits; ++i) {
      if (i > 0) text += i == 2 ? std::string("\n") : gap;
      text += static_cast<char>('1' + dice.below(9));
    }
    const Spot corner = Drawing::spot(cell + cv::Point(1, 1));
    drawing.marks.emplace_back(mark::Disc{corner, diameter, kWhite, kBlack, rim});
    drawing.marks.emplace_back(mark::Label{corner, text, em, kBlack});
  }
}

void add_outside_numbers(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float em = dice.between(0.34F, 0.8F);
  const float pull = dice.between(0, 0.48F - 0.45F * em);  // towards the grid
  const float pointing = dice.chance(0.5F) ? dice.between(0.6F, 1.5F) : 0;
  const int frame = pointing == 0 && em < 0.62F ? dice.below(7) : -1;  // 0 is a circle and 1 a square
  const float share = dice.between(0.15F, 0.9F);
  const float tip = dice.between(0.36F, 0.5F);
  const float length = dice.between(0.12F, 0.22F);
  const float width = dice.scale_between(0.02F, 0.06F);
  const float retreat = dice.between(-0.05F, 0.15F);
  const Colour colour = drawing.grey(0, 0.35F);
  for (int index = 0; index < Drawing::kMapSide * Drawing::kMapSide; ++index) {
    const cv::Point cell(index % Drawing::kMapSide - kMapMargin, index / Drawing::kMapSide - kMapMargin);
    if (Drawing::contains(cell) || !dice.chance(share)) continue;
    const cv::Point inwards =
        cv::Point(std::clamp(cell.x, 0, Drawing::kSize - 1), std::clamp(cell.y, 0, Drawing::kSize - 1)) -
        cell;
    cv::Point2f centre = Drawing::middle(cell) + cv::Point2f(inwards) * (frame == 0 || frame == 1 ? 0 : pull);
    if (dice.chance(pointing)) {
      const cv::Point step(inwards.x != 0 ? inwards.x : 2 * dice.below(2) - 1,
                           inwards.y != 0 ? inwards.y : 2 * dice.below(2) - 1);
      if (!Drawing::contains(cell + step)) continue;
      const auto along = [&](float cells) {
        return Drawing::spot(Drawing::middle(cell) + cv::Point2f(step) * cells);
      };
      drawing.marks.emplace_back(mark::Stroke{{along(tip - length), along(tip)}, colour, width, true});
      drawing.at(cell).flags[kPointerFlags + Drawing::way_of(step)] = true;
      centre -= cv::Point2f(step - inwards) * retreat;
    } else if (inwards.dot(inwards) == 2) {
      continue;
    }
    if (frame == 0 || frame == 1) {
      const float side = std::min(0.92F, em * 1.5F);
      drawing.marks.emplace_back(
          mark::Box{Drawing::spot(centre), side, side, kTransparent, colour, 0.022F, 0, frame == 0});
      drawing.note_shape(cell, frame == 0 ? kRingFlag : kFrameFlag, side, colour);
    }
    drawing.marks.emplace_back(mark::Label{
        Drawing::spot(centre), std::to_string(dice.below(dice.chance(0.35F) ? 10 : 70)), em, colour});
    drawing.at(cell).flags[kNumberFlag] = true;
  }
}

void add_doodles(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const int points = std::array{3, 5, 6}[dice.below(3)];
  const float turn = static_cast<float>(2 * CV_PI) * (points == 5 ? 2.0F : 1.0F) / static_cast<float>(points);
  const float radius = dice.between(0.12F, 0.45F);
  const float width = dice.scale_between(0.02F, 0.15F);
  const Colour colour = drawing.any_colour(0.5F, 0.3F, 0.8F);
  for (int count = 3 + dice.below(12); count > 0; --count) {
    const cv::Point cell = drawing.any_cell();
    if (drawing.has_shape(cell) || (points == 6 && radius > 0.2F)) continue;
    mark::Stroke outline{{}, colour, width};
    const float start = dice.between(0, 6);
    for (int i = 0; i <= points; ++i) {
      const float angle = start + turn * static_cast<float>(i);
      outline.spots.push_back(
          Drawing::spot(Drawing::middle(cell) + cv::Point2f(std::cos(angle), std::sin(angle)) * radius));
    }
    drawing.marks.emplace_back(std::move(outline));
    drawing.at(cell).flags[kDoodleFlag] = true;
  }
}

}  // namespace lens::training
