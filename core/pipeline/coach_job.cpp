#include "pipeline/coach_job.hpp"

#include "coach/coach.hpp"

namespace lens {

CoachResult run_coach_job(const CoachJob& job) {
  const Position& position = job.position;
  const Rules rules(position.layout);
  Coaching found;
  if (job.task == CoachJob::Task::kHint) {
    found.hint =
        std::make_shared<const Hint>(Hint{position.board, plain_candidates(rules, position.board),
                                          next_hint(rules, position.givens, position.board, job.stop)});
  } else {
    const Explanation explanation = explain(rules, position.givens, job.stop);
    found.difficulty = {explanation.rating, explanation.is_complete};
  }
  return {job, job.stop.stop_requested() ? Coaching{} : found};
}

}  // namespace lens
