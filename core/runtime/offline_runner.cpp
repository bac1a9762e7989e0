#include "runtime/offline_runner.hpp"

namespace lens {

Snapshot OfflineRunner::step(const Frame& frame, const DebugRequest& debug) {
  for (++steps_; !pending_.empty() && pending_.front().first <= steps_; pending_.pop_front()) {
    std::visit([&](const auto& result) { pipeline_.deliver(result); }, pending_.front().second);
  }
  Snapshot snapshot = pipeline_.step(frame, debug);
  for (const ReadJob& job : pipeline_.take_jobs())
    pending_.emplace_back(steps_ + delay_frames_, reader_.run(job));
  for (const CoachJob& job : pipeline_.take_coach_jobs())
    pending_.emplace_back(steps_ + delay_frames_, run_coach_job(job));
  return snapshot;
}

Snapshot OfflineRunner::scan(const Frame& picture, const DebugRequest& debug) {
  pipeline_ = Pipeline();
  pipeline_.set_learned(learned_);
  pending_.clear();
  Snapshot snapshot = step(picture, debug);
  while (!pending_.empty()) snapshot = step(picture, debug);
  return snapshot;
}

void OfflineRunner::set_learned(std::shared_ptr<const LearnedCells> learned) {
  learned_ = std::move(learned);
  pipeline_.set_learned(learned_);
}

}  // namespace lens
