// The families of clues that fill cells or stand in them.

#include <utility>

#include "drawing.hpp"

namespace lens::training {
namespace {

void shade(Drawing& drawing, cv::Rect cells, float inset, Colour colour) {
  const cv::Rect2f area = cells;
  drawing.marks.emplace_back(mark::Box{Drawing::spot((area.tl() + area.br()) / 2), area.width - 2 * inset,
                                       area.height - 2 * inset, colour});
  for (int i = 0; i < cells.area(); ++i) {
    const cv::Point cell = cells.tl() + cv::Point(i % cells.width, i / cells.width);
    drawing.at(cell).flags[kShadedFlag] = true;
  }
}

// Mostly a few cells, and sometimes a window, or a whole row or column.
cv::Rect any_area(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const cv::Rect grid(0, 0, Drawing::kSize, Drawing::kSize);
  const cv::Point cell = drawing.any_cell();
  if (dice.chance(0.06F))
    return dice.chance(0.5F) ? cv::Rect(cell.x, 0, 1, grid.height) : cv::Rect(0, cell.y, grid.width, 1);
  return cv::Rect(cell, cv::Size(1 + dice.below(3), 1 + dice.below(dice.chance(0.3F) ? 3 : 2))) & grid;
}

// The strokes of one doodle around (0, 0), within a radius of 1.
std::vector<std::vector<cv::Point2f>> doodle_strokes(int sort) {
  const auto polygon = [](int corners, int stride) {
    std::vector<cv::Point2f> points;
    for (int i = 0; i <= corners; ++i) {
      const auto angle = static_cast<float>(2 * CV_PI * i * stride / corners);
      points.emplace_back(std::cos(angle), std::sin(angle));
    }
    return points;
  };
  switch (sort) {
    case 0:
      return {polygon(3, 1)};
    case 1:
      return {polygon(5, 2)};
    case 2:
      return {{{-1, 0}, {1, 0}}, {{0, -1}, {0, 1}}};
    case 3:
      return {{{-1, 0}, {1, 0}}, {{0.4F, -0.5F}, {1, 0}, {0.4F, 0.5F}}};
    default:
      return {polygon(16, 1),
              {{-0.35F, -0.4F}, {-0.35F, -0.2F}},
              {{0.35F, -0.4F}, {0.35F, -0.2F}},
              {{-0.5F, 0.3F}, {-0.2F, 0.55F}, {0.2F, 0.55F}, {0.5F, 0.3F}}};
  }
}

}  // namespace

void add_shading(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float inset = dice.chance(0.28F) ? dice.between(0.04F, 0.12F) : 0;
  const bool is_motley = dice.chance(0.4F);
  const float darkest = dice.chance(0.2F) ? 0.45F : 0.66F;
  const bool is_blacked_out = dice.chance(0.04F);
  Colour colour = is_blacked_out ? drawing.grey(0, 0.3F) : drawing.any_colour(0.45F, darkest, 0.92F);
  for (int count = 2 + dice.below(is_blacked_out ? 4 : 12); count > 0; --count) {
    if (is_motley) colour = drawing.any_colour(0.9F, darkest, 0.92F);
    const cv::Rect cells = is_blacked_out ? cv::Rect(drawing.any_cell(), cv::Size(1, 1)) : any_area(drawing);
    shade(drawing, cells, cells.area() > 1 ? inset : 0, colour);
  }
}

void add_hatching(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const int strokes = 4 + dice.below(6);  // along a side of a cell
  const float width = dice.scale_between(0.012F, 0.03F);
  const Colour colour = drawing.any_colour(0.25F, 0.2F, 0.75F);
  const float slant = dice.chance(0.5F) ? 1 : -1;
  for (int count = 2 + dice.below(8); count > 0; --count) {
    const cv::Rect cells = any_area(drawing);
    for (int i = 0; i < cells.area(); ++i) {
      const cv::Point cell = cells.tl() + cv::Point(i % cells.width, i / cells.width);
      if (std::exchange(drawing.at(cell).flags[kShadedFlag], true)) continue;
      const auto at = [&](float x, float y) {
        return Drawing::spot(Drawing::middle(cell) + cv::Point2f(slant * x, y));
      };
      for (int stroke = 1 - strokes; stroke < strokes; ++stroke) {
        const float shift = static_cast<float>(stroke) / static_cast<float>(strokes);
        const float from = std::max(-0.5F, shift - 0.5F);
        const float to = std::min(0.5F, shift + 0.5F);
        drawing.marks.emplace_back(mark::Stroke{{at(from, from - shift), at(to, to - shift)}, colour, width});
      }
    }
  }
}

void add_colouring(Drawing& drawing) {
  std::vector<Colour> colours(3 + drawing.dice.below(7));
  for (Colour& colour : colours) colour = drawing.any_colour(0.95F, 0.6F, 0.95F);
  for (int count = 0; count < 60; ++count)
    shade(drawing, any_area(drawing), 0, colours[count % colours.size()]);
  for (MarkTargets& cell : drawing.targets) cell.is_shading_moot = true;
}

// Cells of one area point only at its outside.
void add_fortresses(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const cv::Size2f half(dice.between(0.07F, 0.16F), dice.between(0.03F, 0.06F));
  const float reach = dice.between(0.33F, 0.42F);
  const float width = dice.between(0.02F, 0.05F);
  const Colour ground = drawing.grey(0.72F, 0.92F);
  const bool has_areas = dice.chance(0.4F);
  for (int count = 4 + dice.below(14); count > 0; --count) {
    const cv::Rect cells = has_areas ? any_area(drawing) : cv::Rect(drawing.any_cell(), cv::Size(1, 1));
    const bool is_minimum = dice.chance(0.5F);
    for (int i = 0; i < cells.area(); ++i) {
      const cv::Point cell = cells.tl() + cv::Point(i % cells.width, i / cells.width);
      if (drawing.at(cell).flags[kShadedFlag]) continue;
      shade(drawing, {cell, cv::Size(1, 1)}, 0, ground);
      for (const int way : {0, 1, 4, 5}) {
        if (!Drawing::contains(cell + kWays[way]) || cells.contains(cell + kWays[way]) || dice.chance(0.1F))
          continue;
        const cv::Point2f out = kWays[way];
        drawing.marks.emplace_back(
            chevron_at(Drawing::middle(cell) + out * reach, is_minimum ? -out : out, half, kBlack, width));
        drawing.at(cell).flags[is_minimum ? kMinimumFlag : kMaximumFlag] = true;
      }
    }
  }
}

void add_cell_shapes(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const bool is_hollow = dice.chance(0.3F);
  const Colour colour =
      is_hollow ? drawing.any_colour(0.3F, 0, 0.78F) : drawing.any_colour(0.25F, 0.5F, 0.91F);
  const float width = dice.between(0.5F, 0.86F);
  const float rim = dice.scale_between(0.015F, 0.07F);
  for (int count = 3 + dice.below(30); count > 0; --count) {
    const cv::Point cell = drawing.any_cell();
    if (drawing.has_shape(cell) || (drawing.at(cell).flags[kShadedFlag] && !is_hollow)) continue;
    const bool is_round = dice.chance(0.5F);
    const MarkFlag filled = is_round ? kDiscFlag : kSquareFlag;
    const MarkFlag hollow = is_round ? kRingFlag : kFrameFlag;
    drawing.note_shape(cell, is_hollow ? hollow : filled, width, colour);
    drawing.marks.emplace_back(mark::Box{Drawing::spot(Drawing::middle(cell)), width, width,
                                         is_hollow ? kTransparent : colour, is_hollow ? colour : kTransparent,
                                         rim, 0, is_round});
  }
}

void add_doodles(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const int sort = dice.below(5);
  // A larger cross or arrow could be a part of a line.
  const float radius = dice.between(0.13F, sort == 2 || sort == 3 ? 0.3F : 0.42F);
  const float width = dice.scale_between(0.015F, sort < 2 ? 0.15F : 0.05F);
  const Colour colour = drawing.any_colour(0.5F, 0.2F, 0.82F);
  for (int count = 3 + dice.below(12); count > 0; --count) {
    const cv::Point cell = drawing.any_cell();
    if (drawing.has_shape(cell) || (sort >= 2 && drawing.has_link(cell))) continue;
    const float angle = sort == 4 ? 0 : static_cast<float>(dice.below(8) * CV_PI / 4);
    const cv::Matx22f turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    for (const std::vector<cv::Point2f>& points : doodle_strokes(sort)) {
      mark::Stroke stroke{{}, colour, width};
      for (const cv::Point2f point : points)
        stroke.spots.push_back(Drawing::spot(Drawing::middle(cell) + turn * point * radius));
      drawing.marks.emplace_back(std::move(stroke));
    }
    drawing.at(cell).flags[kDoodleFlag] = true;
  }
}

}  // namespace lens::training
