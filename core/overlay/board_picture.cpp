#include "overlay/board_picture.hpp"

#include "overlay/grid_printer.hpp"
#include "overlay/guidance_layer.hpp"

namespace lens {
namespace {

constexpr Colour kDoubtful{255, 224, 140};
constexpr Colour kClashing{255, 170, 165};
constexpr Colour kCorrected{190, 234, 206};

std::vector<mark::Shading> highlights_of(const PageReading& reading) {
  std::vector<Cell> changed;
  changed.reserve(reading.corrections.givens.size());
  for (const auto& [cell, given] : reading.corrections.givens) changed.push_back(cell);
  return {{reading.verdict.doubtful, kDoubtful},
          {reading.verdict.corrected, kDoubtful},
          {changed, kCorrected},
          {reading.verdict.conflicts, kClashing}};
}

// The board has no print of its own, so it gets every digit that the page has.
void add_page_digits(const PageReading& reading, std::vector<ShownDigit>& digits) {
  for (ShownDigit& digit : digits) digit.covers_writing = false;
  for (int cell = 0; cell < std::ssize(reading.entries.values); ++cell) {
    const bool is_told = std::ranges::find(digits, cell, &ShownDigit::cell) != digits.end();
    if (reading.entries.values[cell] != 0 && !is_told)
      digits.push_back({cell, reading.entries.values[cell], Pen::kPlayer});
  }
  std::erase_if(digits, [](const ShownDigit& digit) { return digit.pen == Pen::kPrint; });
}

struct Contents {
  Marks marks;
  std::vector<mark::Shading> highlights;
  Guidance guidance;
};

BoardPicture draw(const Puzzle& puzzle, const Contents& contents, int cell_px, int margin_px,
                  CpuPainter& painter) {
  const Layout& layout = puzzle.layout;
  const int extent = layout.shape.extent();
  const int side = extent * cell_px + 2 * margin_px;
  cv::Mat pixels(side, side, CV_8UC3, bgr_of(kBoardPaper));
  const cv::Point origin(margin_px, margin_px);
  GridPrinter(pixels, layout.shape, origin, cell_px, painter.typeface())
      .print(contents.marks, contents.highlights);

  std::vector<cv::Point2f> crossings = page_crossings(extent);
  for (cv::Point2f& point : crossings)
    point = point * cell_px + cv::Point2f(origin) - cv::Point2f(0.5F, 0.5F);
  BoardPicture picture{
      {}, {extent, std::move(crossings)}, std::vector<CellPaper>(extent * extent, {cv::Vec3f::all(240)})};
  Surface surface{layout, picture.mesh, picture.paper, {.digit_height = 0.52F, .stroke = 0.062F}};
  DrawList list;
  add_guidance(surface, contents.guidance, 0, list);

  Guidance givens;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    if (const int given = puzzle.givens[cell]) givens.digits.push_back({cell, given, Pen::kPrint});
  }
  surface.print.stroke = 0.095F;
  add_guidance(surface, givens, 0, list);
  for (Ink& ink : list.inks) std::ranges::transform(ink.cells, ink.cells.begin(), over_writing);
  picture.pixels = painter.paint(pixels, list).clone();
  return picture;
}

}  // namespace

Marks marks_to_draw(const PageReading& reading, const Layout& layout) {
  const bool is_as_stated = reading.stated && !reading.corrections.layout && layout == reading.layout();
  Marks marks = is_as_stated ? draw_rules(reading.stated->puzzle.layout) : draw_rules(layout);
  if (is_as_stated) marks.insert(marks.end(), reading.stated->drawing.begin(), reading.stated->drawing.end());
  for (Mark& mark : marks) {
    // Until a picture is solved, a cage without a sum is far likelier one whose sum was not read.
    auto* cage = std::get_if<mark::Cage>(&mark);
    if (cage != nullptr && cage->label.empty() && !reading.stated && !reading.solved()) cage->label = "?";
  }
  return marks;
}

float margin_needed(const Marks& marks, const Shape& shape) {
  constexpr float kWidest = 2;  // what lies farther out is cut off
  const float half = static_cast<float>(shape.extent()) / 2;
  float margin = 0;
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
    const float beyond = std::max(std::abs(label->centre.x - half), std::abs(label->centre.y - half)) - half;
    if (beyond > 0) margin = std::max(margin, std::min(beyond + 0.45F, kWidest));
  }
  return margin;
}

BoardPicture puzzle_picture(const Puzzle& puzzle, const Marks& marks, int cell_px, int margin_px,
                            CpuPainter& painter) {
  return draw(puzzle, {marks}, cell_px, margin_px, painter);
}

BoardPicture board_picture(const PageReading& reading, const Layout& layout, Guidance guidance, int cell_px,
                           int margin_px, CpuPainter& painter) {
  add_page_digits(reading, guidance.digits);
  if (guidance.headline.empty()) guidance.illegible = reading.entries.illegible;
  Contents contents{marks_to_draw(reading, layout), highlights_of(reading), std::move(guidance)};
  return draw({layout, reading.givens()}, contents, cell_px, margin_px, painter);
}

}  // namespace lens
