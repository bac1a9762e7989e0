#include "pipeline/page_coach.hpp"

#include "pipeline/page_reading.hpp"

namespace lens {
namespace {

std::optional<Progress> progress_of(const PageReading& reading) {
  if (!reading.verdict.is_worked_out()) return std::nullopt;
  Progress progress{reading.verdict.puzzle, reading.givens()};
  for (std::size_t cell = 0; cell < progress.board.size(); ++cell) {
    if (reading.entries.values[cell] == reading.verdict.solution[cell])
      progress.board[cell] = reading.entries.values[cell];
  }
  for (const Cell cell : reading.entries.full_notes) {
    if (std::ranges::binary_search(reading.entries.lost_notes, cell)) continue;
    for_each_value(values_up_to(reading.layout().size()) & ~reading.entries.notes[cell], [&](int value) {
      progress.struck.push_back({cell, value});
    });
  }
  return progress;
}

bool same_puzzle(const std::optional<Progress>& a, const std::optional<Progress>& b) {
  return a && b && a->puzzle == b->puzzle;
}

}  // namespace

void PageCoach::follow(const PageReading& reading) {
  std::optional<Progress> progress = progress_of(reading);
  if (progress == progress_) return;
  // Even a rating that still applies gives way, as the player is waiting for the hint.
  stop_job();
  coaching_.hint.reset();
  if (!same_puzzle(progress, progress_)) coaching_.difficulty.reset();
  progress_ = std::move(progress);
  has_failed_ = false;
}

std::optional<CoachJob> PageCoach::next_job(int page_id) {
  if (job_ || has_failed_ || !progress_ || (coaching_.hint && coaching_.difficulty)) return std::nullopt;
  return CoachJob{.page_id = page_id,
                  .task = coaching_.hint ? CoachJob::Task::kRate : CoachJob::Task::kHint,
                  .progress = *progress_,
                  .stop = job_.emplace().get_token()};
}

void PageCoach::deliver(const CoachResult& result) {
  job_.reset();
  has_failed_ = result.has_failed && result.job.progress == progress_;
  if (result.found.hint && result.job.progress == progress_) coaching_.hint = result.found.hint;
  if (result.found.difficulty && same_puzzle(result.job.progress, progress_))
    coaching_.difficulty = result.found.difficulty;
}

void PageCoach::stop_job() {
  if (job_) job_->request_stop();
}

}  // namespace lens
