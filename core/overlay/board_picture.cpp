#include "overlay/board_picture.hpp"

#include "overlay/grid_printer.hpp"
#include "overlay/guidance_layer.hpp"
#include "overlay/play_printer.hpp"
#include "pipeline/entries.hpp"
#include "pipeline/page_fog.hpp"

namespace lens {
namespace {

struct CellFlag {
  std::vector<Cell> cells;
  Colour colour;
  std::string sign;
};

struct Contents {
  Marks marks;
  Play play;
  std::vector<CellFlag> flags;
  Guidance guidance;
  bool is_tentative = false;
  std::vector<Cell> fogged;
  cv::Mat original;
  std::set<Cell> retyped;  // whose given the original does not show
};

// Digits that repeat where they could not under any reading of the marks. A picture's regions may be misread.
std::vector<Cell> plain_repeats(const Shape& shape, bool are_regions_known, const Board& digits) {
  if (are_regions_known || !shape.is_one_grid()) return clashing_cells({shape}, digits);
  return clashing_cells({Shape::with_regions(shape.size(), std::vector(digits.size(), Shape::kNoRegion))},
                        digits);
}

// The more urgent first.
std::vector<CellFlag> flags_of(const PageReading& reading, const Puzzle& puzzle, const Play& play,
                               const std::vector<Cell>& fogged) {
  constexpr Colour kWrong{255, 185, 180};
  constexpr Colour kDoubtful{226, 212, 245};
  Board all = without(puzzle.givens, fogged);
  for (Cell cell = 0; cell < std::ssize(play.entries); ++cell)
    all[cell] = all[cell] != 0 ? all[cell] : play.entries[cell];
  std::vector<Cell> changed;
  for (const auto& [cell, given] : reading.corrections.givens) {
    if (!reading.stated) changed.push_back(cell);
  }
  // On a picture that is not settled, a repeat more likely shows a misreading than a mistake.
  const bool is_tentative = are_marks_tentative(reading, puzzle.layout);
  const bool is_settled = are_rules_settled(reading, puzzle.layout);
  // A setter may let digits repeat where sudoku does not.
  if (reading.solved() && !clashing_cells({puzzle.layout.shape}, reading.verdict.solution).empty()) return {};
  // A clash with a clue in the fog would give that clue away.
  const std::vector<Cell> clashes = is_settled && fogged.empty()
                                        ? clashing_cells(puzzle.layout, all)
                                        : plain_repeats(puzzle.layout.shape, !is_tentative, all);
  const std::vector<Cell> none;
  const bool is_in_doubt = !reading.solved();
  return {{is_tentative ? none : clashes, kWrong, "!"},
          {is_settled ? reading.verdict.conflicts : none, kWrong, "!"},
          {changed, {205, 240, 218}, "*"},
          {is_tentative ? clashes : none, kDoubtful, "?"},
          {is_in_doubt ? reading.verdict.doubtful : none, kDoubtful, "?"}};
}

// Guidance has only the digits that the paper lacks, but the board must draw all of the player's. A cell
// shows the player's marks or those of a hint, never both.
void share_cells(Contents& contents) {
  Guidance& guidance = contents.guidance;
  Play& play = contents.play;
  std::erase_if(guidance.digits, [](const ShownDigit& digit) {
    return digit.pen == Pen::kPrint || digit.pen == Pen::kPlayer;
  });
  std::erase_if(guidance.candidates, [&](const auto& mark) {
    return mark.second == CandidateRole::kPlayersNote ||
           (mark.second == CandidateRole::kPlain && play.notes_in(mark.first.cell) != 0);
  });
  for (const auto& [candidate, role] : guidance.candidates)
    play.centre_notes[candidate.cell] = play.corner_notes[candidate.cell] = 0;
  for (ShownDigit& digit : guidance.digits) {
    digit.covers_writing = false;
    if (digit.pen == Pen::kCorrection) guidance.ringed.push_back(digit.cell);
    play.entries[digit.cell] = play.centre_notes[digit.cell] = play.corner_notes[digit.cell] = 0;
  }
  for (Cell cell = 0; cell < std::ssize(play.entries); ++cell) {
    if (play.entries[cell] != 0) guidance.digits.push_back({cell, play.entries[cell], Pen::kPlayer});
  }
}

// What the player has written on the page is in its picture already.
void leave_to_original(const PageReading& reading, Contents& contents) {
  const Play written = played(written_on(reading), {}, Board(reading.givens().size()));
  for (const auto& [cell, given] : reading.corrections.givens) contents.retyped.insert(cell);
  for (Cell cell = 0; cell < std::ssize(written.entries); ++cell) {
    const int entry = written.entries[cell];
    if (entry != 0 && entry == contents.play.entries[cell])
      contents.play.entries[cell] = 0;
    else if (entry != 0)
      contents.retyped.insert(cell);
    contents.play.centre_notes[cell] &= ~written.centre_notes[cell];
    contents.play.corner_notes[cell] &= ~written.corner_notes[cell];
  }
}

BoardPicture draw(const Puzzle& puzzle, const Contents& contents, int cell_px, int margin_px,
                  CpuPainter& painter) {
  const Layout& layout = puzzle.layout;
  const int extent = layout.shape.extent();
  const int side = extent * cell_px + 2 * margin_px;
  cv::Mat pixels(side, side, CV_8UC3, bgr_of(kBoardPaper));
  const cv::Point origin(margin_px, margin_px);
  GridPrinter grid(pixels, layout.shape, origin, cell_px, painter.typeface());
  if (contents.original.empty()) {
    grid.print(contents.marks, contents.is_tentative);
  } else {
    const int margin = (contents.original.cols - extent * cell_px) / 2;
    contents.original.copyTo(pixels(cv::Rect(origin - cv::Point(margin, margin), contents.original.size())));
    for (const Cell cell : contents.retyped) {
      const auto [row, column] = layout.shape.place_of(cell);
      const cv::Point inset(cell_px / 7, cell_px / 7);
      const cv::Point corner = origin + cv::Point(column, row) * cell_px;
      pixels(cv::Rect(corner + inset, corner + cv::Point(cell_px, cell_px) - inset)) = bgr_of(kBoardPaper);
    }
  }
  grid.cover_with_fog(contents.fogged);
  PlayPrinter printer(pixels, layout, origin, cell_px, painter.typeface());
  printer.print(contents.play);
  std::set<Cell> flagged;
  for (const CellFlag& flag : contents.flags) {
    for (const Cell cell : flag.cells) {
      if (flagged.insert(cell).second) printer.flag(cell, flag.colour, flag.sign);
    }
  }

  std::vector<cv::Point2f> crossings = page_crossings(extent);
  for (cv::Point2f& point : crossings)
    point = point * cell_px + cv::Point2f(origin) - cv::Point2f(0.5F, 0.5F);
  BoardPicture picture{
      {}, {extent, std::move(crossings)}, std::vector<CellPaper>(extent * extent, {cv::Vec3f::all(240)})};
  Surface surface{layout, picture.mesh, picture.paper, {.digit_height = 0.52F, .stroke = 0.062F}};
  DrawList list;
  add_guidance(surface, contents.guidance, std::nullopt, list);

  Guidance givens;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    if (const int given = puzzle.givens[cell]; given != 0 &&
                                               !std::ranges::binary_search(contents.fogged, cell) &&
                                               (contents.original.empty() || contents.retyped.contains(cell)))
      givens.digits.push_back({cell, given, Pen::kPrint});
  }
  surface.print.stroke = 0.095F;
  add_guidance(surface, givens, std::nullopt, list);
  for (Ink& ink : list.inks) std::ranges::transform(ink.cells, ink.cells.begin(), over_writing);
  picture.pixels = painter.paint(pixels, list).clone();
  return picture;
}

// A rule's own colour is made to be told from the others, and is too loud under a player's marks.
void soften_lines(Marks& marks) {
  constexpr float kThinnest = 0.1F;
  for (Mark& mark : marks) {
    auto* line = std::get_if<mark::Stroke>(&mark);
    if (line == nullptr || line->width < kThinnest || is_grey(line->colour)) continue;
    for (std::uint8_t* level : {&line->colour.red, &line->colour.green, &line->colour.blue})
      *level = static_cast<std::uint8_t>((3 * *level + 2 * 225) / 5);
  }
}

}  // namespace

BoardPicture puzzle_picture(const Puzzle& puzzle, const Marks& marks, const std::vector<Cell>& fogged,
                            int cell_px, int margin_px, CpuPainter& painter) {
  return draw(puzzle, {.marks = marks, .fogged = fogged}, cell_px, margin_px, painter);
}

BoardPicture board_picture(const PageReading& reading, const Puzzle& puzzle, const Play& play,
                           Guidance guidance, int cell_px, int margin_px, CpuPainter& painter,
                           const cv::Mat& original) {
  if (guidance.headline.empty()) guidance.illegible = reading.entries.illegible;
  Contents contents{marks_to_draw(reading, puzzle.layout),
                    played(play, {}, without(puzzle.givens, reading.entries.covered)),
                    {},
                    std::move(guidance),
                    are_marks_tentative(reading, puzzle.layout)};
  if (!reading.stated || reading.stated->drawing.empty()) soften_lines(contents.marks);
  Board shown = contents.play.entries;
  for (const ShownDigit& digit : contents.guidance.digits) {
    if (digit.pen == Pen::kAnswer || digit.pen == Pen::kCorrection) shown[digit.cell] = digit.value;
  }
  contents.fogged = cells_in_fog(reading, shown);
  contents.flags = flags_of(reading, puzzle, contents.play, contents.fogged);
  contents.original = original;
  if (!original.empty()) leave_to_original(reading, contents);
  share_cells(contents);
  return draw(puzzle, contents, cell_px, margin_px, painter);
}

}  // namespace lens
