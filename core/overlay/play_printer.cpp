#include "overlay/play_printer.hpp"

#include "overlay/surface.hpp"
#include "vision/imgproc.hpp"

namespace lens {

Colour highlighter(int number) {
  constexpr std::array<Colour, Play::kColourCount> kHighlighters = {{{218, 218, 218},
                                                                     {178, 178, 178},
                                                                     {140, 140, 140},
                                                                     {200, 238, 130},
                                                                     {238, 165, 245},
                                                                     {255, 196, 140},
                                                                     {250, 150, 150},
                                                                     {252, 236, 120},
                                                                     {140, 210, 250}}};
  return kHighlighters[number - 1];
}

const char* highlighter_name(int number) {
  // Greek, since a digit would pass for a note, and a Latin letter for a key.
  constexpr std::array kNames = {"α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "λ"};
  return kNames.at(number - 1);
}

void PlayPrinter::print(const Play& play) {
  for (Cell cell = 0; cell < std::ssize(play.entries); ++cell) {
    print_colours(cell, play.colours[cell]);
    if (play.entries[cell] != 0) continue;
    print_centre_notes(cell, play.centre_notes[cell]);
    print_corner_notes(cell, play.corner_notes[cell]);
  }
}

void PlayPrinter::flag(Cell cell, Colour colour, const std::string& sign) {
  tint(cell, colour);
  write(cell, sign, {0.86F, 0.19F}, 0.34F, kBlack);
}

// Side by side, and named by letters for those who cannot tell them apart.
void PlayPrinter::print_colours(Cell cell, ValueSet colours) {
  const auto count = static_cast<float>(std::popcount(colours));
  std::string names;
  float index = 0;
  for_each_value(colours, [&](int number) {
    tint(cell, highlighter(number), index / count, (index + 1) / count);
    names += highlighter_name(number);
    ++index;
  });
  if (colours != 0) write(cell, names, {0.5F, 0.9F}, 0.15F, {60, 60, 66});
}

void PlayPrinter::print_centre_notes(Cell cell, ValueSet values) {
  if (values == 0) return;
  constexpr int kMostInOneRow = 5;
  const int count = std::popcount(values);
  std::vector<std::string> rows(count > kMostInOneRow ? 2 : 1);
  std::size_t index = 0;
  for_each_value(values, [&](int value) {
    std::string& row = rows[index++ * rows.size() / count];
    if (layout_.alphabet == Alphabet::kNumbers && !row.empty()) row += ' ';
    row += label_of(value, layout_.alphabet);
  });
  constexpr int kMeasuredPx = 100;
  float em = rows.size() == 1 ? 0.3F : 0.25F;
  for (const std::string& row : rows)
    em = std::min(em, 0.9F * kMeasuredPx / static_cast<float>(typeface_.width(row, kMeasuredPx)));
  float middle = rows.size() == 1 ? 0.52F : 0.52F - 0.48F * em;
  for (const std::string& row : rows) {
    write(cell, row, {0.5F, middle}, em, colour_of(Pen::kPlayer));
    middle += 0.96F * em;
  }
}

void PlayPrinter::print_corner_notes(Cell cell, ValueSet values) {
  // Rows and columns of thirds, in the order in which they are taken.
  constexpr std::array<Place, 8> kSlots = {{{0, 0}, {0, 2}, {2, 0}, {2, 2}, {0, 1}, {2, 1}, {1, 0}, {1, 2}}};
  std::vector<std::string> texts(kSlots.size());
  std::size_t slot = layout_.labels_corners() ? 1 : 0;
  for_each_value(values, [&](int value) {
    texts[slot] += label_of(value, layout_.alphabet);
    slot = std::max<std::size_t>((slot + 1) % kSlots.size(), layout_.labels_corners() ? 1 : 0);
  });
  for (std::size_t i = 0; i < kSlots.size(); ++i) {
    const cv::Point2f middle =
        cv::Point2f(0.19F, 0.2F) + 0.31F * cv::Point2f(cv::Point(kSlots[i].column, kSlots[i].row));
    if (!texts[i].empty()) write(cell, texts[i], middle, 0.26F, colour_of(Pen::kPlayer));
  }
}

void PlayPrinter::tint(Cell cell, Colour colour, float left, float right) {
  const auto px = [&](float share) { return cvRound(share * static_cast<float>(cell_px_)); };
  cv::Mat part = pixels_(cv::Rect(px(left), 0, px(right) - px(left), cell_px_) + corner_of(cell));
  if (!part.empty()) cv::multiply(part, bgr_of(colour), part, 1.0 / 255);
}

void PlayPrinter::write(Cell cell, const std::string& text, cv::Point2f middle, float em, Colour colour) {
  const cv::Mat coverage = typeface_.line(text, std::max(7, cvRound(em * static_cast<float>(cell_px_))));
  stamp(pixels_, coverage, corner_of(cell) + cv::Point(middle * cell_px_) - cv::Point(coverage.size() / 2),
        bgr_of(colour));
}

cv::Point PlayPrinter::corner_of(Cell cell) const {
  const auto [row, column] = layout_.shape.place_of(cell);
  return origin_ + cv::Point(column, row) * cell_px_;
}

}  // namespace lens
