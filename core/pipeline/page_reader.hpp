#pragma once

#include "pipeline/read_job.hpp"

namespace lens {

// The slow half of the pipeline: reads cells, pools them with earlier views, and solves. A result depends on
// its job alone. One thread at a time.
class PageReader {
 public:
  ReadResult run(const ReadJob& job);

 private:
  // Adds the view to `reading`, and returns the turn that it needed.
  Orientation read_view(const PageView& view, PageReading& reading, std::vector<CellGlimpse>& glimpses);
  [[nodiscard]] Verdict judge(const ReadJob& job, const PageReading& reading) const;

  CellNetwork network_;
  Solver solver_{Rules::classic()};
  std::shared_ptr<const LearnedCells> learned_;  // what `vote_` was made from
  LearnedVote vote_;
};

}  // namespace lens
