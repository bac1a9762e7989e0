#pragma once

#include "overlay/cpu_painter.hpp"
#include "overlay/guidance.hpp"

namespace lens {

inline constexpr Colour kBoardPaper{246, 244, 238};

// A page as a clean board without a margin, in BGR: its regions, cages, givens and entries, the cells in
// doubt, and `guidance`. `layout` may be newer than the reading's while the user edits it.
cv::Mat board_picture(const PageReading& reading, const Layout& layout, Guidance guidance, int cell_px,
                      CpuPainter& painter);

}  // namespace lens
