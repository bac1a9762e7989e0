#include "runtime/drawn_page.hpp"

#include "media/frame_source.hpp"
#include "runtime/handoff.hpp"

namespace lens {

Snapshot DrawnPage::step(Pipeline& pipeline) {
  constexpr int kGridPx = 864;
  constexpr int kMarginPx = kGridPx / 8;  // room for a caption
  pipeline.hold(page_id_);
  const SharedReading reading = pipeline.reading_of(page_id_);
  pipeline.attend_to_pages();
  const int extent = reading->layout().shape.extent();
  if (drawn_ != reading->verdict.puzzle) {
    drawn_ = reading->verdict.puzzle;
    picture_ = puzzle_picture(*drawn_, kGridPx / extent, kMarginPx, painter_);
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
