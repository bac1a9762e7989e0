#include "runtime/board_keeper.hpp"

#include <opencv2/imgproc.hpp>

#include "overlay/compose.hpp"
#include "vision/rectify.hpp"

namespace lens {
namespace {

// High for a grid that is whole and large, with crisp lines.
float sharpness_of(const GridView& grid) {
  const cv::Point2f widths = grid.lines.line_widths();
  const float seen =
      static_cast<float>(grid.lines.sides_seen()) / static_cast<float>(grid.lines.sides.size());
  return std::pow(seen, 4.0F) * std::sqrt(grid.lines.mesh.cell_px()) / (std::max(widths.x, widths.y) + 0.02F);
}

}  // namespace

const GridView* BoardKeeper::favourite(const Snapshot& snapshot) const {
  const auto merit = [&](const GridView& grid) {
    if (!grid.reading) return 0.0F;
    if (grid.page_id == chosen_page_id_) return 1e9F;
    // The page on the board has an edge, so that two of a size do not take turns.
    const float edge = page_ && page_->grid.page_id == grid.page_id ? 1.2F : 1;
    const float use = grid.reading->solved() ? 4 : grid.status() == Status::kComplete ? 0.25F : 1;
    return grid.lines.mesh.cell_px() * edge * use;
  };
  const auto best = std::ranges::max_element(snapshot.grids, {}, merit);
  return best != snapshot.grids.end() && best->reading ? &*best : nullptr;
}

// A book that is being lowered gives blurred, unsolved pages. Those must not push out the answer.
bool BoardKeeper::has_earned_the_board(const GridView& grid, const Frame& frame) {
  constexpr double kPatienceSeconds = 1;
  if (std::exchange(waiting_page_id_, grid.page_id) != grid.page_id) waiting_since_ = frame.time;
  return !page_ || frame.still || grid.reading->solved() || grid.page_id == chosen_page_id_ ||
         frame.time - waiting_since_ > kPatienceSeconds;
}

void BoardKeeper::put(int page_id, Pipeline& pipeline) {
  page_ = std::make_shared<const KeptPage>(
      KeptPage{{.page_id = page_id, .reading = pipeline.reading_of(page_id)}});
  pipeline.hold(page_id);
}

void BoardKeeper::update(const Snapshot& snapshot, Pipeline& pipeline) {
  if (const GridView* grid = favourite(snapshot)) {
    const float sharpness = grid->reading->stated ? 0 : sharpness_of(*grid);
    const bool is_kept = page_ && page_->grid.page_id == grid->page_id;

    if (is_kept ? sharpness > 1.05F * page_->sharpness : has_earned_the_board(*grid, snapshot.frame)) {
      page_ = std::make_shared<const KeptPage>(KeptPage{*grid, snapshot.frame, sharpness});
    }
  }
  if (!page_) return;
  pipeline.hold(page_->grid.page_id);
  const SharedReading latest = pipeline.reading_of(page_->grid.page_id);
  const Coaching coaching = pipeline.coaching_of(page_->grid.page_id);
  if (!latest || (latest == page_->grid.reading && coaching == page_->grid.coaching)) return;
  KeptPage updated = *page_;
  updated.grid.reading = latest;
  updated.grid.coaching = coaching;
  page_ = std::make_shared<const KeptPage>(std::move(updated));
}

cv::Mat annotated_picture(const KeptPage& page, const Disclosure& disclosure, int side_px,
                          CpuPainter& painter) {
  const GridMesh& mesh = page.grid.lines.mesh;
  const Quad corners = mesh.corners();
  cv::Point2f right = corners[1] - corners[0] + corners[2] - corners[3];
  right /= cv::norm(right);
  const cv::Point2f down = cv::Point2f(-right.y, right.x) * (mesh.is_mirrored() ? -1 : 1);
  const cv::Point2f middle = middle_of(corners);
  float reach = 0;
  for (const cv::Point2f corner : corners) {
    reach = std::max({reach, std::abs(right.dot(corner - middle)), std::abs(down.dot(corner - middle))});
  }
  const float half = static_cast<float>(side_px) / 2;
  const float scale = half / (1.08F * reach);
  const cv::Matx23f picture_from_frame(scale * right.x, scale * right.y, half - scale * right.dot(middle),
                                       scale * down.x, scale * down.y, half - scale * down.dot(middle));

  // Drawn at twice the size and halved, since a warp alone would alias.
  cv::Mat picture;
  cv::warpAffine(page.frame.colour, picture, picture_from_frame * 2, cv::Size(side_px, side_px) * 2,
                 cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  cv::resize(picture, picture, {side_px, side_px}, 0, 0, cv::INTER_AREA);
  Snapshot cropped{.frame = {.colour = picture}, .grids = {page.grid}};
  GridView& grid = cropped.grids[0];
  grid.lines.mesh = mesh.mapped([&](cv::Point2f p) {
    return cv::Point2f(picture_from_frame * cv::Vec3f(p.x, p.y, 1)) - cv::Point2f(0.25F, 0.25F);
  });
  grid.opacity = 1;
  PaperModel paper;
  paper.update(picture, grid.lines, grid.reading->seen.clear_squares());
  grid.paper = paper.cells();
  DrawList list = compose(cropped, {.disclosure = disclosure});
  list.captions.clear();
  return painter.paint(picture, list).clone();
}

cv::Mat photo_of(const KeptPage& page, const cv::Rect& squares, int cell_px) {
  return flattened(page.frame.colour, page.grid.lines.mesh, squares, cell_px);
}

}  // namespace lens
