#include "pipeline/coach_job.hpp"

#include "coach/coach.hpp"

namespace lens {

CoachResult run_coach_job(const CoachJob& job) {
  const Progress& progress = job.progress;
  const auto& [layout, givens] = progress.puzzle;
  Coaching found;
  if (job.task == CoachJob::Task::kHint) {
    found.hint = std::make_shared<const Hint>(
        Hint{progress.board, plain_candidates(layout, progress.board),
             next_hint(layout, givens, progress.board, job.stop, progress.struck)});
  } else {
    const Explanation explanation = explain(layout, givens, job.stop);
    found.difficulty = {explanation.rating, explanation.is_complete};
  }
  return {job, job.stop.stop_requested() ? Coaching{} : found};
}

}  // namespace lens
