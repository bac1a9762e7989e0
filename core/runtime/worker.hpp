#pragma once

#include <functional>
#include <thread>

#include "pipeline/read_job.hpp"
#include "runtime/handoff.hpp"

namespace lens {

using JobRunner = std::function<ReadResult(const ReadJob&)>;

// Runs jobs on a PageReader of its own.
JobRunner page_reader_runner();

// The worker thread: reads and solves, one job at a time.
class Worker {
 public:
  // The callbacks run on the worker thread. After `on_error` no more jobs are run.
  void start(JobRunner runner, std::function<void(ReadResult)> on_result,
             std::function<void(std::string)> on_error);
  void stop() { thread_ = {}; }

  // Never waits. The pipeline has at most one job out per page, so the queue cannot fill.
  void submit(ReadJob job) { jobs_.try_push(std::move(job)); }

 private:
  BoundedQueue<ReadJob> jobs_{256};
  std::jthread thread_;
};

}  // namespace lens
