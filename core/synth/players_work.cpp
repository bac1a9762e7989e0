// What the player adds: entries, notes, erasures and scribbles, by hand or in an app.

#include <utility>

#include "synth/pen_strokes.hpp"
#include "synth/sheet.hpp"
#include "vision/imgproc.hpp"

namespace lens::synth {
namespace {

// Slanted, turned and gently stretched in places.
cv::Mat distorted(const cv::Mat& sample, const Hand& hand, Dice& dice) {
  const auto rows = static_cast<float>(sample.rows);
  const cv::Size size(sample.cols + sample.rows, sample.rows * 3 / 2);
  const float turn = hand.waywardness * dice.normal(0.09F);
  const float slant = hand.slant + hand.waywardness * dice.normal(0.08F);
  cv::Mat_<cv::Point2f> wobble(4, 4);
  for (cv::Point2f& point : wobble) point = dice.normal_point(0.045F * rows * hand.waywardness);
  cv::Mat_<cv::Point2f> map;
  cv::resize(wobble, map, size, 0, 0, cv::INTER_CUBIC);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const cv::Point2f at = cv::Point(x, y) - cv::Point(size / 2);
      map(y, x) += cv::Point2f(at.x + (slant + turn) * at.y, at.y - turn * at.x) +
                   cv::Point2f(cv::Point(sample.size() / 2));
    }
  }
  cv::Mat result;
  cv::remap(sample, result, map, cv::noArray(), cv::INTER_LINEAR);
  const cv::Rect ink = cv::boundingRect(result > 30);
  return ink.empty() ? sample : result(ink);
}

cv::Mat written_symbol(const Sheet& sheet, char symbol, float height) {
  const Hand& hand = sheet.style.hand;
  Dice& dice = sheet.dice;
  const Handwriting* samples = sheet.content.handwriting;
  cv::Mat shape;
  if (samples != nullptr && samples->contains(symbol)) {
    const std::vector<cv::Mat>& choices = samples->at(symbol);
    shape = spread(choices[dice.below(choices.size())],
                   std::clamp((hand.pen_width / height - 0.065F) * 16 + dice.normal(0.15F), -0.3F, 1.5F));
  } else {
    shape = write_with_pen(symbol, std::min(hand.pen_width / height, 0.17F), hand.waywardness, dice);
  }
  const float stretch = hand.stretch * std::exp(hand.waywardness * dice.normal(0.12F));
  const bool is_short = symbol == 'a' || symbol == 'c' || symbol == 'e';
  cv::Mat coverage = sheet.scaled(distorted(shape, hand, dice), is_short ? 0.7F * height : height, stretch);
  cv::Mat grain(coverage.size() / 2 + cv::Size(2, 2), CV_8U);
  dice.rng().fill(grain, cv::RNG::UNIFORM, 255 * (1 - hand.grain), 256);
  cv::resize(grain, grain, coverage.size());
  return coverage.mul(grain, 1.0 / 255);
}

// Symbols side by side, squeezed to fit the cell.
void write(const Sheet& sheet, std::string_view text, cv::Point2f centre, float height, float opacity) {
  const float pitch = std::min(0.68F * height, 0.86F / static_cast<float>(text.size()));
  centre.x -= pitch * static_cast<float>(text.size() - 1) / 2;
  for (const char symbol : text) {
    cv::Mat coverage = written_symbol(sheet, symbol, height);
    const int room = std::max(2, cvRound(sheet.px(pitch)));
    if (text.size() > 1 && coverage.cols > room)
      cv::resize(coverage, coverage, {room, coverage.rows}, 0, 0, cv::INTER_AREA);
    sheet.put_text({&symbol, 1}, coverage, centre, sheet.style.pen, opacity);
    centre += cv::Point2f(pitch, sheet.dice.normal(0.015F));
  }
}

std::string random_digits(int count, Dice& dice) {
  std::string digits;
  while (std::ssize(digits) < count) digits += symbol_of(1 + dice.below(9));
  return digits;
}

float pressed(const Sheet& sheet) {
  return sheet.style.hand.opacity * sheet.dice.between(0.8F, 1);
}

void write_entry(const Sheet& sheet, int cell, std::string_view text) {
  const Hand& hand = sheet.style.hand;
  const float height = std::min(hand.height * std::exp(hand.waywardness * sheet.dice.normal(0.11F)), 1.12F);
  const cv::Point2f centre =
      sheet.middle(cell) + hand.shift + sheet.dice.normal_point(0.06F * hand.waywardness);
  // Now and then a digit is gone over again, to make it stand out.
  const Dice before = sheet.dice;
  write(sheet, text, centre, height, pressed(sheet));
  if (!sheet.dice.chance(0.05F * hand.waywardness)) return;
  const cv::Point2f slip = sheet.dice.normal_point(0.025F);
  const Dice after = std::exchange(sheet.dice, before);
  write(sheet, text, centre + slip, height, pressed(sheet));
  sheet.dice = after;
}

// The digits that the page names for the cell, or else up to `most` different ones in order.
std::string notes_of(const Sheet& sheet, int cell, int fewest, int most) {
  if (const auto named = sheet.content.notes.find(cell); named != sheet.content.notes.end())
    return named->second;
  std::string digits = "123456789";
  for (const int count = fewest + sheet.dice.below(most - fewest + 1); std::ssize(digits) > count;)
    digits.erase(sheet.dice.below(digits.size()), 1);
  return digits;
}

// From the cell's middle, in the order that they are filled.
constexpr std::array<std::array<float, 2>, 9> kCornerPlaces = {
    {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};

cv::Point2f corner_place(std::size_t index) {
  return {kCornerPlaces[index % kCornerPlaces.size()][0], kCornerPlaces[index % kCornerPlaces.size()][1]};
}

void write_notes(const Sheet& sheet, int cell, bool beside_an_entry) {
  Dice& dice = sheet.dice;
  if (!beside_an_entry && (sheet.style.note_places == NotePlaces::kCentre || dice.chance(0.3F))) {
    const float y = dice.chance(0.6F) ? dice.between(-0.3F, -0.12F) : dice.between(-0.1F, 0.28F);
    // On a large grid, two digits in the middle of a cell would be a number.
    const std::string digits = notes_of(sheet, cell, sheet.page.size > 9 ? 3 : 2, dice.chance(0.8F) ? 4 : 6);
    const bool is_pair = digits.size() == 2;
    write(sheet, digits, sheet.middle(cell) + cv::Point2f(is_pair ? dice.normal(0.1F) : 0, y),
          dice.between(0.22F, is_pair ? 0.52F : 0.42F), pressed(sheet));
    return;
  }
  const std::string digits = notes_of(sheet, cell, 1, dice.chance(0.4F) ? 1 : 5);
  const std::size_t first = dice.chance(0.6F) ? 0 : dice.below(2) + 1;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const cv::Point2f offset =
        corner_place(first + i) * dice.between(0.22F, 0.32F) + dice.normal_point(0.03F);
    write(sheet, digits.substr(i, 1), sheet.middle(cell) + offset, dice.between(0.17F, 0.34F),
          pressed(sheet));
  }
}

void erase(const Sheet& sheet, int cell) {
  Dice& dice = sheet.dice;
  cv::Mat ghost = spread(written_symbol(sheet, random_digits(1, dice)[0], sheet.style.hand.height), 1);
  cv::GaussianBlur(ghost, ghost, {}, sheet.px(dice.scale_between(0.008F, 0.05F)));
  sheet.put(ghost, sheet.middle(cell) + dice.normal_point(0.07F), sheet.style.pen,
            sheet.style.hand.opacity * dice.between(0.03F, 0.12F));
  cv::Mat smudge = cv::Mat::zeros(9, 9, CV_8U);
  dice.rng().fill(smudge(cv::Rect(2, 2, 5, 5)), cv::RNG::UNIFORM, 0, 256);
  cv::resize(smudge, smudge, {sheet.page.cell_px, sheet.page.cell_px}, 0, 0, cv::INTER_CUBIC);
  sheet.put(smudge, sheet.middle(cell), sheet.style.pen, dice.between(0, 0.14F));
}

void strike_out(const Sheet& sheet, int cell) {
  write_entry(sheet, cell, random_digits(1, sheet.dice));
  cv::Point2f from = sheet.middle(cell) + cv::Point2f(-0.25F, -0.25F);
  for (int turn = 0, turns = 6 + sheet.dice.below(8); turn < turns; ++turn) {
    const cv::Point2f zigzag(turn % 2 == 0 ? 0.25F : -0.25F,
                             0.6F * static_cast<float>(turn) / static_cast<float>(turns) - 0.3F);
    const cv::Point2f to = sheet.middle(cell) + zigzag + sheet.dice.normal_point(0.06F);
    sheet.stroke(std::exchange(from, to), to, sheet.style.hand.pen_width, sheet.style.pen);
  }
}

void type_notes(const Sheet& sheet, int cell) {
  const PageStyle& style = sheet.style;
  const std::string digits = notes_of(sheet, cell, 1, sheet.dice.chance(0.75F) ? 4 : 9);
  const auto type = [&](const std::string& text, cv::Point2f offset, float height) {
    sheet.put_text(text, sheet.printed(text, height, style.typed_spread + 0.6F), sheet.middle(cell) + offset,
                   style.pen);
  };
  if (style.note_places == NotePlaces::kCentre)
    return type(digits, {}, std::min(style.typed_note_height, 1.15F / static_cast<float>(digits.size())));
  const float height = std::min(style.typed_note_height, 0.23F);
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const int key = digits[i] - '1';
    const bool is_keypad = style.note_places == NotePlaces::kKeypad;
    const cv::Point2f place = is_keypad ? cv::Point2f(cv::Point(key % 3 - 1, key / 3 - 1)) : corner_place(i);
    type(digits.substr(i, 1), place * (is_keypad ? 0.29F : sheet.dice.between(0.24F, 0.33F)), height);
  }
}

}  // namespace

void draw_players_work(const Sheet& sheet) {
  const PageContent& content = sheet.content;
  const PageStyle& style = sheet.style;
  for (const int cell : content.erased) erase(sheet, cell);
  for (const int cell : content.struck) strike_out(sheet, cell);
  for (int cell = 0; cell < std::ssize(content.entries); ++cell) {
    if (content.entries[cell] == 0) continue;
    const std::string text = sheet.label(content.entries[cell]);
    if (style.is_app) {
      sheet.put_text(text, sheet.printed(text, style.digit_height, style.typed_spread),
                     sheet.middle(cell) + style.digit_shift, style.pen);
    } else {
      write_entry(sheet, cell, text);
    }
  }
  for (const int cell : content.noted) {
    if (style.is_app) type_notes(sheet, cell);
    if (!style.is_app) write_notes(sheet, cell, !content.entries.empty() && content.entries[cell] != 0);
  }
}

}  // namespace lens::synth
