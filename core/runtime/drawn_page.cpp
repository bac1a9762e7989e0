#include "runtime/drawn_page.hpp"

#include "media/frame_source.hpp"
#include "pipeline/page_fog.hpp"
#include "runtime/handoff.hpp"

namespace lens {

Snapshot DrawnPage::step(Pipeline& pipeline) {
  constexpr float kSidePx = 1080;
  constexpr float kLeastMargin = 0.125F;  // of the grid's side: room for a caption
  pipeline.hold(page_id_);
  pipeline.attend_to_pages();
  const SharedReading reading = pipeline.reading_of(page_id_);
  const int extent = reading->layout().shape.extent();
  const Puzzle puzzle = puzzle_to_show(*reading);
  const Marks marks = marks_to_draw(*reading, puzzle.layout);
  const std::vector<Cell> fogged = cells_in_fog(*reading, reading->entries.values);
  if (std::tuple shown(puzzle, marks, fogged); drawn_ != shown) {
    const auto side = static_cast<float>(extent);
    const float margin = std::max(kLeastMargin * side, margin_needed(marks, reading->layout().shape));
    const int cell_px = cvFloor(kSidePx / (side + 2 * margin));
    picture_ =
        puzzle_picture(puzzle, marks, fogged, cell_px, (cvRound(kSidePx) - extent * cell_px) / 2, painter_);
    drawn_ = std::move(shown);
    frame_ = frame_from_bgr(picture_.pixels);
    frame_.time = now_seconds();
    frame_.still = true;
  }
  GridView grid{.page_id = page_id_,
                .lines = {picture_.mesh, std::vector<SideProbe>(2 * extent * (extent + 1))},
                .reading = reading,
                .coaching = pipeline.coaching_of(page_id_),
                .opacity = 1,
                .paper = picture_.paper};
  return {.frame = frame_, .grids = {std::move(grid)}};
}

}  // namespace lens
