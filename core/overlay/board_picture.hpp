#pragma once

#include "overlay/cpu_painter.hpp"
#include "overlay/guidance.hpp"
#include "overlay/shown_puzzle.hpp"

namespace lens {

inline constexpr Colour kBoardPaper{246, 244, 238};

// A clean drawing of a puzzle, and where its grid lies in it.
struct BoardPicture {
  cv::Mat pixels;  // BGR
  GridMesh mesh;
  std::vector<CellPaper> paper;
};

// The puzzle as a book would print it.
BoardPicture puzzle_picture(const Puzzle& puzzle, const Marks& marks, const std::vector<Cell>& fogged,
                            int cell_px, int margin_px, CpuPainter& painter);

// A page with the player's work, the cells in doubt, and `guidance`. `puzzle` and `play` may be newer than
// the reading's while the user edits them. `original`, unless it is empty, is the page's own picture
// with cells of that size and any margin, and takes the place of the drawing.
BoardPicture board_picture(const PageReading& reading, const Puzzle& puzzle, const Play& play,
                           Guidance guidance, int cell_px, int margin_px, CpuPainter& painter,
                           const cv::Mat& original = {});

}  // namespace lens
