#pragma once

#include <deque>
#include <variant>

#include "pipeline/page_reader.hpp"
#include "pipeline/pipeline.hpp"

namespace lens {

// Drives the pipeline with its jobs run inline: every frame, in order, the same on every run.
class OfflineRunner {
 public:
  // A job's result is delivered this many frames after the one that it was started on.
  explicit OfflineRunner(int delay_frames = 1, ToldRules told = {})
      : delay_frames_(delay_frames), reader_({std::move(told)}) {}

  Snapshot step(const Frame& frame, const DebugRequest& debug = {});

  // Reads a still picture to the end, knowing nothing of earlier ones.
  Snapshot scan(const Frame& picture, const DebugRequest& debug = {});

  void set_learned(std::shared_ptr<const LearnedCells> learned);
  Pipeline& pipeline() { return pipeline_; }

 private:
  int delay_frames_;
  long steps_ = 0;
  Pipeline pipeline_;
  PageReader reader_;
  std::shared_ptr<const LearnedCells> learned_;
  std::deque<std::pair<long, std::variant<ReadResult, CoachResult>>>
      pending_;  // with the step at which each is due
};

}  // namespace lens
