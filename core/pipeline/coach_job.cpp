#include "pipeline/coach_job.hpp"

#include "coach/coach.hpp"

namespace lens {

CoachResult run_coach_job(const CoachJob& job) {
  const Progress& progress = job.progress;
  const Rules rules(progress.layout);
  Coaching found;
  if (job.task == CoachJob::Task::kHint) {
    found.hint =
        std::make_shared<const Hint>(Hint{progress.board, plain_candidates(rules, progress.board),
                                          next_hint(rules, progress.givens, progress.board, job.stop)});
  } else {
    const Explanation explanation = explain(rules, progress.givens, job.stop);
    found.difficulty = {explanation.rating, explanation.is_complete};
  }
  return {job, job.stop.stop_requested() ? Coaching{} : found};
}

}  // namespace lens
