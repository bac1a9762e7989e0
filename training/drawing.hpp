#pragma once

#include "puzzle/marks.hpp"
#include "read/drawing/mark_classes.hpp"
#include "synth/dice.hpp"

namespace lens::training {

// What the marks network should say of a cell. One byte a field; marks.py mirrors this.
struct MarkTargets {
  std::array<bool, kMarkFlagCount> flags{};
  std::array<BorderSign, kBorderWays> signs{};
  bool is_shading_moot = false;  // where most cells have a colour, none of them is the paper
  // The width in 200ths of a cell, or 0 for nothing there; then blue, green and red.
  std::array<std::array<std::uint8_t, kValuesPerLook>, kLookCount> looks{};
};

// Random clues on a 9x9 grid that obey no rules, and their targets. A cell is a column and a row.
class Drawing {
 public:
  static constexpr int kSize = 9;
  static constexpr int kMapSide = kSize + 2 * kMapMargin;

  Drawing(synth::Dice& page_dice, bool in_black_and_white) : dice(page_dice), is_grey_(in_black_and_white) {}

  static bool contains(cv::Point cell) { return cv::Rect(0, 0, kSize, kSize).contains(cell); }
  static cv::Point2f middle(cv::Point cell) { return cv::Point2f(cell) + cv::Point2f(0.5F, 0.5F); }
  static Spot spot(cv::Point2f point) { return {point.x, point.y}; }
  static int way_of(cv::Point step) {
    return static_cast<int>(std::ranges::find(kWays, step) - kWays.begin());
  }

  MarkTargets& at(cv::Point cell) { return targets[(cell.y + kMapMargin) * kMapSide + cell.x + kMapMargin]; }
  // How many strokes join two neighbours.
  int links_between(cv::Point a, cv::Point b);
  bool has_link(cv::Point cell);
  [[nodiscard]] bool has_margin_numbers() const;
  bool has_shape(cv::Point cell) { return at(cell).looks[kShapeLook][0] != 0; }
  void note_link(cv::Point a, cv::Point b, float width, Colour colour);
  void note_shape(cv::Point cell, MarkFlag flag, float width, Colour colour);

  cv::Point any_cell() { return {dice.below(kSize), dice.below(kSize)}; }
  Colour grey(float darkest, float lightest);
  // With that chance a hue, unless the page has none; or else a grey in that range.
  Colour any_colour(float chance_of_hue, float darkest, float lightest);

  synth::Dice& dice;
  Marks marks;
  std::array<MarkTargets, kMapSide * kMapSide> targets{};

 private:
  bool is_grey_;
};

// A sign like "<" that points `towards`. `half` is half of its opening and of its depth.
mark::Stroke chevron_at(cv::Point2f centre, cv::Point2f towards, cv::Size2f half, Colour colour, float width);

// Each adds a family of clues that look alike.
void add_plain_lines(Drawing& drawing);
void add_thermometers(Drawing& drawing);
void add_arrows(Drawing& drawing);
void add_capped_lines(Drawing& drawing);
void add_diagonals(Drawing& drawing);
void add_shading(Drawing& drawing);
void add_hatching(Drawing& drawing);
void add_colouring(Drawing& drawing);
void add_fortresses(Drawing& drawing);
void add_cell_shapes(Drawing& drawing);
void add_dots(Drawing& drawing);
void add_letters(Drawing& drawing);
void add_inequalities(Drawing& drawing);
void add_quadruples(Drawing& drawing);
void add_outside_numbers(Drawing& drawing);
void add_coordinates(Drawing& drawing);
void add_doodles(Drawing& drawing);

// A few of those families, from the lowest layer up.
Drawing random_drawing(synth::Dice& dice);

}  // namespace lens::training
