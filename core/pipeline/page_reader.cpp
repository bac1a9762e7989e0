#include "pipeline/page_reader.hpp"

#include <bit>
#include <sstream>
#include <utility>

#include "base/stopwatch.hpp"
#include "judge/judge.hpp"
#include "pipeline/advice.hpp"
#include "pipeline/entries.hpp"
#include "pipeline/page_evidence.hpp"
#include "pipeline/page_judge.hpp"
#include "pipeline/view_pooling.hpp"
#include "vision/detect/grid_checks.hpp"
#include "vision/imgproc.hpp"
#include "vision/restore.hpp"
#include "vision/samurai.hpp"
#include "vision/text_blocks.hpp"

namespace lens {
namespace {

// A block's lines are only wrapped, unless one is far shorter than the rest or an empty one follows it.
std::string unwrapped(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  std::size_t longest = 0;
  for (std::string line; std::getline(stream, line);)
    longest = std::max(longest, lines.emplace_back(line).size());
  std::string joined;
  for (const std::string& line : lines) joined += line + (2 * line.size() < longest ? "\n" : " ");
  return joined;
}

// Only for a page with a classic's share of givens. In a video it is tried each time that the views have
// doubled.
bool is_worth_restoring(const PageReading& reading, bool is_still) {
  constexpr int kFirstView = 4;
  const Sightings& seen = reading.seen;
  const bool is_due =
      is_still || (seen.views >= kFirstView && std::has_single_bit(static_cast<unsigned>(seen.views)));
  const Board& givens = reading.givens();
  return is_due && !reading.solved() && reading.verdict.status != Status::kComplete && !seen.print.is_light &&
         reading.corrections.has_same_clues({}) && 5 * std::ranges::count(givens, 0) < 4 * std::ssize(givens);
}

// A restoration could make a jigsaw's heavy lines pass for boxes.
bool shows_boxes(const PageReading& reading, const ReadingOptions& options) {
  const Verdict plain = first_sight(evidence_seen(reading, options), options.judge);
  return plain.puzzle.layout.shape.box_rows() > 0 && plain.obstacle != Obstacle::kUnevenRegions;
}

// A restoration can wipe out a finger, but not bring back what it hides.
void keep_hidden(const Sightings& first, Sightings& second) {
  constexpr float kPlainlyHidden = 0.15F;
  for (std::size_t cell = 0; cell < first.cells.size(); ++cell) {
    if (first.cells[cell].hidden > kPlainlyHidden)
      second.cells[cell].hidden = std::max(second.cells[cell].hidden, first.cells[cell].hidden);
  }
}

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
struct PageReader::Look {
  cv::Mat grey;
  Pyramid pyramid;
  GridScores view;
  float quality = 0;
  bool is_whole = true;
};

PageReader::Look PageReader::look_at(const ReadJob& job, PageReading& reading, ReadResult& result) {
  PageView taken = *job.view;
  const StackedFrame stacked =
      stack_frames({taken.frame.grey, taken.lines.mesh}, taken.earlier, reading.seen.conditions.contrast);
  Look look{stacked.grey};
  look.pyramid.reset(look.grey);
  if (stacked.frames > 1)
    taken.lines = fit_to_lines(look.pyramid, taken.lines.mesh, tone_of(reading.seen), {});
  reader_.set_learned(job.learned);
  look.view = reader_.read(
      look.pyramid, taken.lines,
      {.only_cells = taken.only_cells,
       .may_turn = !reading.solved() && !taken.only_cells,
       .is_played = std::ranges::any_of(reading.entries.values, [](int entry) { return entry != 0; })});
  result.turn = look.view.turn;
  result.started_over = belies(look.view, reading, options_.new_view);
  if (result.started_over) {
    reading = {};
    if (std::exchange(taken.only_cells, std::nullopt))
      look.view = reader_.read(look.pyramid, look.view.lines, {.may_turn = false});
  }
  look.is_whole = !taken.only_cells;
  // Noise passes for sharpness, so a stack has to count for more than its frames would.
  look.quality = (look.view.cut.sharpness * look.view.cut.sharpness + 1e-3F) *
                 static_cast<float>(stacked.frames * stacked.frames);
  const std::vector<int> renewed = pool_view(look.view, taken, look.quality, options_, reading);
  reading.seen.signature = signature_after(look.pyramid, look.view, renewed, reading);
  read_notes(look, renewed, reading.seen);
  return look;
}

void PageReader::read_notes(Look& look, const std::vector<int>& cells, Sightings& seen) {
  const GridMesh& mesh = look.view.lines.mesh;
  if (mesh.cell_px() < options_.notes.min_cell_px || symbols_in_mesh(mesh.size()) > kDigitCount) return;
  const bool has_cages = seen.clues.has_cages();
  for (const int index : cells) {
    CellSighting& cell = seen.cells[index];
    cell.notes = {};
    if (cell.content.odds()[kNotesClass] < options_.notes.least_chance) continue;
    const cv::Point place(index % mesh.size(), index / mesh.size());
    cell.notes = notes_among(small_print_.read(look.pyramid, mesh, PrintArea::of_notes(place)), place,
                             has_cages && seen.clues.cages[index].has_sum(), options_.notes);
  }
}

void PageReader::read_drawing(const ReadJob& job, Look& look, Sightings& seen) {
  drawing_.add_view(best_picture(job.view->frame), look.pyramid, look.view.lines.mesh, look.quality,
                    seen.clues, seen.drawn);
}

void PageReader::read_text(const Look& look, NearbyText& text) {
  constexpr int kLeastConfidence = 55;  // percent
  text = {.cell_px = look.view.lines.mesh.cell_px()};
  for (const cv::Mat& block : text_blocks_around(look.grey, look.view.lines.mesh)) {
    const std::optional<TextRecogniser::Text> read = recogniser_.read(block);
    text.lacks_recogniser = !read;
    if (read && read->confidence >= kLeastConfidence) text.words += unwrapped(read->words) + ".\n";
  }
}

// `look` is null unless there is a view of the whole page.
void PageReader::judge(const ReadJob& job, Look* look, PageReading& reading) {
  Sightings& seen = reading.seen;
  if (look != nullptr && seen.drawn.views > 0) read_drawing(job, *look, seen);
  WantedLooks wanted = judge_page(job, options_, reading);
  if (look == nullptr) return;
  if (wanted.drawing && seen.drawn.views == 0) {
    read_drawing(job, *look, seen);
    wanted = judge_page(job, options_, reading);
  }
  // The first views of a page in motion are too poor to spend that time on.
  constexpr int kViewsBeforeText = 4;
  const GridMesh& mesh = look->view.lines.mesh;
  if (wanted.text && (job.view->frame.still || seen.views >= kViewsBeforeText) &&
      !job.stop.stop_requested() &&
      mesh.cell_px() > options_.closer_look.closer_text_factor * seen.text.cell_px) {
    read_text(*look, seen.text);
    if (!seen.text.words.empty()) judge_page(job, options_, reading);
  }
  if (reading.verdict.status == Status::kNoSolution)
    seen.conditions.is_well_placed &= !runs_on(look->pyramid, mesh, tone_of(seen), {});
}

// Each restored picture is judged by itself, with the usual margin.
void PageReader::look_again(const ReadJob& job, Look& first, PageReading& reading) {
  const PageView cut = close_cut(first.grey, job.view->frame, first.view.lines);
  ReadJob again{.view = cut, .learned = job.learned, .stop = job.stop};
  for (const Restoration restoration : kRestorations) {
    again.view->frame.grey = restored(cut.frame.grey, cut.lines.mesh.cell_px(), restoration);
    Pyramid pyramid(again.view->frame.grey);
    again.view->lines = fit_to_lines(pyramid, cut.lines.mesh, LineTone::kDark, {});
    PageReading second;
    ReadResult result;
    look_at(again, second, result);
    if (result.turn.index != 0 || job.stop.stop_requested()) continue;
    keep_hidden(reading.seen, second.seen);
    judge_page(again, options_, second);
    // A repair may be what a clue that the restoration has wiped out would have forbidden.
    if (!second.solved() || !second.layout().is_classic() || !second.verdict.corrected.empty()) continue;
    // Later frames are compared with the page as the camera sees it.
    second.seen.signature = signature_after(first.pyramid, first.view, {}, second);
    second.seen.print = reading.seen.print;
    second.seen.views = reading.seen.views;
    second.corrections = reading.corrections;
    reading = std::move(second);
    return;
  }
}

ReadResult PageReader::run(const ReadJob& job) {
  Stopwatch stopwatch;
  ReadResult result{.page_id = job.page_id, .grid_id = job.grid_id};
  if (job.stop.stop_requested()) return result;
  PageReading reading = job.previous ? *job.previous : PageReading{};
  reading.corrections = job.corrections;
  Look look = job.view ? look_at(job, reading, result) : Look{.is_whole = false};
  result.read_ms = stopwatch.lap_ms();

  // A move of the player's changes nothing that the judge weighs.
  const bool is_only_played = !job.view && job.previous && reading.verdict.status != Status::kReading &&
                              job.previous->corrections.has_same_clues(job.corrections);
  if (!is_only_played) judge(job, look.is_whole ? &look : nullptr, reading);
  if (look.is_whole && is_worth_restoring(reading, job.view->frame.still) && shows_boxes(reading, options_))
    look_again(job, look, reading);
  if (job.stop.stop_requested()) return result;
  doubt_clash_in_poor_view(options_.advice, reading);
  read_entries(reading, options_.entries);
  reading.reason = advise(reading, options_.advice);
  result.solve_ms = stopwatch.lap_ms();
  result.reading = std::make_shared<const PageReading>(std::move(reading));
  return result;
}

}  // namespace lens
