#include "pipeline/page_reader.hpp"

#include <utility>

#include "base/stopwatch.hpp"
#include "pipeline/advice.hpp"
#include "pipeline/effort.hpp"
#include "pipeline/entries.hpp"
#include "pipeline/page_judge.hpp"
#include "pipeline/view_pooling.hpp"
#include "puzzle/rules/list.hpp"
#include "read/digits/symbols.hpp"
#include "vision/detect/grid_checks.hpp"
#include "vision/detect/overlaps.hpp"
#include "vision/imgproc.hpp"
#include "vision/restore.hpp"

namespace lens {
namespace {

// The grid and a cell around it, no larger than the networks can use.
PageView close_cut(const cv::Mat& grey, const Frame& frame, const FittedMesh& lines) {
  constexpr float kLargestCellPx = 72;
  const cv::Point rim = cv::Point(1, 1) * cvRound(lines.mesh.cell_px());
  const cv::Rect tight = cv::boundingRect(lines.mesh.crossings());
  const cv::Rect area = cv::Rect(tight.tl() - rim, tight.br() + rim) & cv::Rect({}, grey.size());
  const float scale = std::min(1.0F, kLargestCellPx / lines.mesh.cell_px());
  PageView cut{.lines = lines};
  cv::resize(grey(area), cut.frame.grey, {}, scale, scale, cv::INTER_AREA);
  cv::resize(best_picture(frame)(area), cut.frame.colour, {}, scale, scale, cv::INTER_AREA);
  const cv::Point2f half(0.5F, 0.5F);
  cut.lines.mesh = lines.mesh.mapped(
      [&](cv::Point2f point) { return (point - cv::Point2f(area.tl()) + half) * scale - half; });
  return cut;
}

LineTone tone_of(const Sightings& seen) {
  return seen.print.is_light ? LineTone::kLight : LineTone::kDark;
}

}  // namespace

// A job's view, once its cells are read.
struct PageReader::ReadView {
  cv::Mat grey;
  Pyramid pyramid;
  GridScores scores;
  float quality = 0;
  bool is_whole = true;
};

PageReader::ReadView PageReader::read_view(const ReadJob& job, PageReading& reading, ReadResult& result) {
  PageView taken = *job.view;
  const StackedFrame stacked =
      stack_frames({taken.frame.grey, taken.lines.mesh}, taken.earlier, reading.seen.conditions.contrast);
  ReadView view{stacked.grey};
  view.pyramid.reset(view.grey);
  if (stacked.frames > 1)
    taken.lines = fit_to_lines(view.pyramid, taken.lines.mesh, tone_of(reading.seen), {});
  reader_.set_learned(job.learned);
  view.scores = reader_.read(
      view.pyramid, taken.lines,
      {.only_cells = taken.only_cells,
       .may_turn = !reading.solved() && !taken.only_cells,
       .is_played = std::ranges::any_of(reading.entries.values, [](int entry) { return entry != 0; })});
  result.turn = view.scores.turn;
  result.started_over = belies(view.scores, reading, options_.new_view);
  if (result.started_over) {
    reading = {};
    if (std::exchange(taken.only_cells, std::nullopt))
      view.scores = reader_.read(view.pyramid, view.scores.lines, {.may_turn = false});
  }
  view.is_whole = !taken.only_cells;
  // Noise passes for sharpness, so a stack has to count for more than its frames would.
  view.quality = (view.scores.cut.sharpness * view.scores.cut.sharpness + 1e-3F) *
                 static_cast<float>(stacked.frames * stacked.frames);
  const std::vector<int> renewed = pool_view(view.scores, taken, view.quality, options_, reading);
  reading.seen.signature = signature_after(view.pyramid, view.scores, renewed, reading);
  read_notes(view, renewed, reading.seen);
  return view;
}

void PageReader::read_notes(ReadView& view, const std::vector<int>& cells, Sightings& seen) {
  const GridMesh& mesh = view.scores.lines.mesh;
  if (mesh.cell_px() < options_.notes.min_cell_px || mesh.symbol_count() > kDigitCount) return;
  const bool has_cages = seen.clues.has_cages();
  const float least_chance = options_.told.names(kinds::candidates()) ? 0 : options_.notes.least_chance;
  for (const int index : cells) {
    CellSighting& cell = seen.cells[index];
    cell.notes = {};
    if (cell.content.odds()[kNotesClass] < least_chance) continue;
    const cv::Point place(index % mesh.size(), index / mesh.size());
    cell.notes = notes_among(small_print_.read(view.pyramid, mesh, PrintArea::of_notes(place)), place,
                             has_cages && seen.clues.cages[index].has_sum(), options_.notes);
  }
}

void PageReader::examine(const ReadJob& job, ReadView& view, Sightings& seen) {
  const cv::Mat& picture = best_picture(job.view->frame);
  const GridMesh& mesh = view.scores.lines.mesh;
  seen.is_examined = true;
  drawing_.add_view(picture, view.pyramid, mesh, view.quality, seen.clues, seen.drawn);
  for (const Cell cell : blotted_cells(seen.drawn.map)) {
    if (printed_chance(seen.cells[cell].content.odds()) < 0.5F) seen.cells[cell].hidden = 1;
  }
  if (options_.told == ToldRules{} && !job.stop.stop_requested())
    captions_.add_view(picture, mesh, view.quality, options_.captions, job.stop, seen.text);
  seen.conditions.is_well_placed &= !mesh.parts().empty() || !runs_on(view.pyramid, mesh, tone_of(seen), {});
}

void PageReader::read_restored(const ReadJob& job, const ReadView& view, Sightings& seen) {
  const PageView cut = close_cut(view.grey, job.view->frame, view.scores.lines);
  const cv::Mat dark_print = seen.print.is_light ? cv::Mat(~cut.frame.grey) : cut.frame.grey;
  ReadJob again{.view = cut, .learned = job.learned, .stop = job.stop};
  for (const Restoration restoration : kRestorations) {
    if (job.stop.stop_requested()) return;
    again.view->frame.grey = restored(dark_print, cut.lines.mesh.cell_px(), restoration);
    Pyramid pyramid(again.view->frame.grey);
    again.view->lines = fit_to_lines(pyramid, cut.lines.mesh, LineTone::kDark, {});
    PageReading second;
    ReadResult result;
    read_view(again, second, result);
    if (result.turn.index != 0) continue;
    for (std::size_t cell = 0; cell < seen.cells.size(); ++cell) {
      float& hidden = second.seen.cells[cell].hidden;
      if (seen.cells[cell].hidden > options_.effort.plainly_hidden)
        hidden = std::max(hidden, seen.cells[cell].hidden);
    }
    seen.restored.push_back(std::move(second.seen.cells));
  }
}

// More evidence is gathered at most once, for a page that the judge leaves open. `view` is null unless there
// is one of the whole page.
void PageReader::settle(const ReadJob& job, ReadView* view, PageReading& reading) {
  Sightings& seen = reading.seen;
  const bool may_examine = view != nullptr && !reading.corrections.layout;
  if (may_examine)
    seen.shares_boxes = !grids_overlapping(view->pyramid, view->scores.lines.mesh, tone_of(seen), {}).empty();
  if (may_examine && (seen.is_examined || shows_more_than_digits(seen, job.view->frame.still, options_)))
    examine(job, *view, seen);
  judge_page(job, options_, reading);
  if (view == nullptr) return;
  const MoreEvidence wanted = evidence_worth_gathering(reading, job.view->frame.still, options_.effort);
  if (wanted.examination && may_examine) examine(job, *view, seen);
  if (wanted.restorations) read_restored(job, *view, seen);
  if ((wanted.examination && may_examine) || wanted.restorations) judge_page(job, options_, reading);
  // The picture that has explained the page is kept. Later frames are compared with it as the camera sees it.
  if (const std::optional<std::size_t> index = std::exchange(reading.digits.restoration, std::nullopt)) {
    seen.cells = std::move(seen.restored[*index]);
    seen.signature = signature_after(view->pyramid, view->scores, {}, reading);
  }
  seen.restored.clear();
}

ReadResult PageReader::run(const ReadJob& job) {
  Stopwatch stopwatch;
  ReadResult result{.page_id = job.page_id, .grid_id = job.grid_id};
  if (job.stop.stop_requested()) return result;
  PageReading reading = job.previous ? *job.previous : PageReading{};
  reading.corrections = job.corrections;
  ReadView view = job.view ? read_view(job, reading, result) : ReadView{.is_whole = false};
  result.read_ms = stopwatch.lap_ms();

  settle(job, view.is_whole ? &view : nullptr, reading);
  if (job.stop.stop_requested()) return result;
  if (view.is_whole && reading.seen.drawn.views > 0)
    reading.seen.signature.set_margin(
        clues_in_margin(view.pyramid, view.scores.lines.mesh, reading.seen.drawn.map));
  read_entries(reading, options_.entries);
  reading.reason = advise(reading, options_.advice);
  result.solve_ms = stopwatch.lap_ms();
  result.reading = std::make_shared<const PageReading>(std::move(reading));
  return result;
}

}  // namespace lens
