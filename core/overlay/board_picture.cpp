#include "overlay/board_picture.hpp"

#include <opencv2/imgproc.hpp>

#include "overlay/guidance_layer.hpp"
#include "puzzle/partition.hpp"

namespace lens {
namespace {

constexpr Colour kThinLine{200, 198, 192};
constexpr Colour kHeavyLine{28, 30, 36};
constexpr Colour kCageLine{92, 96, 108};
constexpr Colour kExtraGroup{222, 222, 224};
constexpr Colour kDoubtful{255, 224, 140};
constexpr Colour kClashing{255, 170, 165};
constexpr Colour kCorrected{190, 234, 206};

class BoardPrinter {
 public:
  BoardPrinter(const Layout& layout, int cell_px)
      : layout_(layout),
        cell_px_(cell_px),
        thin_px_(std::max(1, cell_px / 40)),
        pixels_(layout.size * cell_px, layout.size * cell_px, CV_8UC3, bgr_of(kBoardPaper)) {}

  void shade(const std::vector<int>& cells, Colour colour) {
    for (const int cell : cells) fill(area_of(cell), colour);
  }

  void draw_lines() {
    const int extent = pixels_.cols - 1;
    for (int rising = 0; layout_.diagonals && rising < 2; ++rising)
      cv::line(pixels_, {0, rising * extent}, {extent, extent - rising * extent}, bgr_of(kThinLine), 1,
               cv::LINE_AA);
    for (const bool heavy : {false, true}) {
      const int width = heavy ? 2 * thin_px_ : thin_px_;
      for (const Border border : borders_of(layout_.size)) {
        if (heavy != (layout_.regions[border.first] != layout_.regions[border.second])) continue;
        const cv::Size length =
            border.second == border.first + 1 ? cv::Size(0, cell_px_) : cv::Size(cell_px_, 0);
        fill({area_of(border.second).tl() - cv::Point(width / 2, width / 2), length + cv::Size(width, width)},
             heavy ? kHeavyLine : kThinLine);
      }
    }
  }

  // A dashed line just inside the cage, with the sum in a gap at its first corner.
  void draw_cage(const Cage& cage, Typeface& typeface) {
    const int inset = std::max(3, cell_px_ / 11);
    cv::Mat inside = cv::Mat::zeros(pixels_.size(), CV_8U);
    for (const int cell : cage.cells) inside(area_of(cell)) = 255;
    cv::erode(inside, inside, cv::Mat::ones(2 * inset + 1, 2 * inset + 1, CV_8U), {-1, -1}, 1,
              cv::BORDER_CONSTANT, 0);
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(inside, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_NONE);
    const cv::Mat sum =
        typeface.line(cage.sum > 0 ? std::to_string(cage.sum) : "?", std::max(8, cell_px_ * 3 / 10));
    const cv::Rect label(area_of(cage.cells.front()).tl() + cv::Point(thin_px_, 0), sum.size());
    for (const auto& outline : outlines) {
      for (const cv::Point point : outline) {
        const bool is_dash = (point.x + point.y) / (2 * thin_px_) % 2 == 0;
        if (is_dash && !label.contains(point)) fill({point, cv::Size(thin_px_, thin_px_)}, kCageLine);
      }
    }
    stamp(pixels_, sum, label.tl(), bgr_of(cage.sum > 0 ? kHeavyLine : colour_of(Pen::kCorrection)));
  }

  [[nodiscard]] const cv::Mat& pixels() const { return pixels_; }

 private:
  [[nodiscard]] cv::Rect area_of(int cell) const {
    return {cell % layout_.size * cell_px_, cell / layout_.size * cell_px_, cell_px_, cell_px_};
  }
  void fill(const cv::Rect& area, Colour colour) { cv::rectangle(pixels_, area, bgr_of(colour), cv::FILLED); }

  const Layout& layout_;
  int cell_px_;
  int thin_px_;
  cv::Mat pixels_;
};

void shade_cells(const PageReading& reading, const Layout& layout, BoardPrinter& printer) {
  const Rules rules(layout);
  const std::size_t extra_groups = (layout.diagonals ? 2 : 0) + (layout.windows && layout.size == 9 ? 4 : 0);
  for (std::size_t group = rules.groups.size() - extra_groups; group < rules.groups.size(); ++group)
    printer.shade(rules.groups[group], kExtraGroup);
  printer.shade(reading.verdict.doubtful, kDoubtful);
  printer.shade(reading.verdict.corrected, kDoubtful);
  for (const auto& [cell, given] : reading.corrections.givens) {
    if (!reading.corrections.typed) printer.shade({cell}, kCorrected);
  }
  printer.shade(reading.verdict.conflicts, kClashing);
}

// The board has no print of its own, so it gets every digit that the page has.
void add_page_digits(const PageReading& reading, std::vector<ShownDigit>& digits) {
  for (ShownDigit& digit : digits) digit.covers_writing = false;
  for (int cell = 0; cell < std::ssize(reading.entries); ++cell) {
    const bool is_told = std::ranges::find(digits, cell, &ShownDigit::cell) != digits.end();
    if (reading.entries[cell] != 0 && !is_told) digits.push_back({cell, reading.entries[cell], Pen::kPlayer});
  }
  std::erase_if(digits, [](const ShownDigit& digit) { return digit.pen == Pen::kPrint; });
}

}  // namespace

cv::Mat board_picture(const PageReading& reading, const Layout& layout, Guidance guidance, int cell_px,
                      CpuPainter& painter) {
  BoardPrinter printer(layout, cell_px);
  shade_cells(reading, layout, printer);
  printer.draw_lines();
  for (const Cage& cage : layout.cages) printer.draw_cage(cage, painter.typeface());

  std::vector<cv::Point2f> crossings = page_crossings(layout.size);
  for (cv::Point2f& point : crossings) point = point * cell_px - cv::Point2f(0.5F, 0.5F);
  const GridMesh mesh(layout.size, std::move(crossings));
  const std::vector<CellPaper> paper(layout.cell_count(), {cv::Vec3f::all(240)});
  Surface surface{layout, mesh, paper, {.digit_height = 0.52F, .stroke = 0.062F}};
  DrawList list;
  add_page_digits(reading, guidance.digits);
  if (guidance.headline.empty()) guidance.illegible = reading.illegible;
  add_guidance(surface, guidance, 0, list);

  Guidance givens;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (const int given = reading.verdict.givens[cell]) givens.digits.push_back({cell, given, Pen::kPrint});
  }
  surface.print.stroke = 0.095F;
  add_guidance(surface, givens, 0, list);
  for (Ink& ink : list.inks) std::ranges::transform(ink.cells, ink.cells.begin(), over_writing);
  return painter.paint(printer.pixels(), list).clone();
}

}  // namespace lens
