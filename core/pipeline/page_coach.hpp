#pragma once

#include "pipeline/coach_job.hpp"

namespace lens {

struct PageReading;

// Keeps one page's coaching in step with its reading, one job at a time: the hint first, then the rating.
class PageCoach {
 public:
  // Drops what `reading` outdates, and stops a job that is working on it.
  void follow(const PageReading& reading);

  // None while a job is out, or if there is nothing left to work out.
  std::optional<CoachJob> next_job(int page_id);
  void deliver(const CoachResult& result);
  // What the job was to find is asked for again by the next one.
  void stop_job();

  [[nodiscard]] const Coaching& coaching() const { return coaching_; }

 private:
  std::optional<Progress> progress_;  // none unless the page is solved
  bool has_failed_ = false;           // in this position, so that only the next is worth a job
  Coaching coaching_;
  std::optional<std::stop_source> job_;
};

}  // namespace lens
