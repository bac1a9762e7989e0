// What stands beside the grid.

#include "drawing.hpp"

namespace lens::training {

void add_outside_numbers(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  const float em = dice.between(0.28F, 0.88F);
  const float pull = dice.between(0, 0.48F - 0.45F * em);  // towards the grid
  const float pointing = dice.chance(0.5F) ? dice.between(0.6F, 1.5F) : 0;
  const int frame =
      pointing == 0 && em < 0.62F ? dice.below(7) : -1;  // a circle, a square, a tight box or none
  const bool is_framed = frame >= 0 && frame <= 2;
  const bool is_crossed = frame == 2 && dice.chance(0.5F);
  const float share = dice.between(0.15F, 1.1F);
  const float tip = dice.between(0.34F, 0.52F);
  const float length = dice.between(0.08F, 0.25F);
  const float width = dice.scale_between(0.014F, 0.06F);
  const float retreat = dice.between(-0.1F, 0.2F);
  const Colour colour = drawing.any_colour(0.12F, 0, 0.45F);
  for (int index = 0; index < Drawing::kMapSide * Drawing::kMapSide; ++index) {
    const cv::Point cell(index % Drawing::kMapSide - kMapMargin, index / Drawing::kMapSide - kMapMargin);
    if (Drawing::contains(cell) || !dice.chance(share)) continue;
    const cv::Point inwards =
        cv::Point(std::clamp(cell.x, 0, Drawing::kSize - 1), std::clamp(cell.y, 0, Drawing::kSize - 1)) -
        cell;
    cv::Point2f centre = Drawing::middle(cell) + cv::Point2f(inwards) * (is_framed ? 0 : pull);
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
    const std::string number = std::to_string(dice.below(frame == 2 || dice.chance(0.35F) ? 10 : 70));
    if (is_framed) {
      const float side = std::min(0.92F, em * 1.5F);
      const cv::Size2f size = frame == 2 ? cv::Size2f(0.56F * em, 1.1F * em) : cv::Size2f(side, side);
      drawing.marks.emplace_back(mark::Box{Drawing::spot(centre), size.width, size.height, kTransparent,
                                           colour, 0.022F, 0, frame == 0});
      drawing.note_shape(cell, frame == 0 ? kRingFlag : kFrameFlag, size.height, colour);
      // A font that lacks the enclosing sign shows a crossed box for it.
      for (const float slant : is_crossed ? std::vector{-1.0F, 1.0F} : std::vector<float>()) {
        const cv::Point2f half(slant * size.width / 2, size.height / 2);
        drawing.marks.emplace_back(
            mark::Stroke{{Drawing::spot(centre - half), Drawing::spot(centre + half)}, colour, 0.012F});
      }
    }
    drawing.marks.emplace_back(mark::Label{Drawing::spot(centre), number, em, colour});
    drawing.at(cell).flags[kNumberFlag] = true;
  }
}

// Letters that name the rows or the columns are no numbers.
void add_coordinates(Drawing& drawing) {
  synth::Dice& dice = drawing.dice;
  if (drawing.has_margin_numbers()) return;
  const float em = dice.between(0.25F, 0.55F);
  const float pull = dice.between(0, 0.45F - 0.45F * em);
  const char first = dice.chance(0.75F) ? 'A' : 'a';
  const Colour colour = drawing.any_colour(0.2F, 0, 0.55F);
  const bool letters_name_rows = dice.chance(0.6F);
  for (int index = 0; index < Drawing::kSize; ++index) {
    for (const bool is_row : {true, false}) {
      const cv::Point cell = is_row ? cv::Point(-1, index) : cv::Point(index, -1);
      const cv::Point2f inwards = is_row ? cv::Point2f(pull, 0) : cv::Point2f(0, pull);
      const bool is_letter = is_row == letters_name_rows;
      drawing.marks.emplace_back(
          mark::Label{Drawing::spot(Drawing::middle(cell) + inwards),
                      std::string(1, static_cast<char>((is_letter ? first : '1') + index)), em, colour});
      drawing.at(cell).flags[kNumberFlag] = !is_letter;
    }
  }
}

}  // namespace lens::training
