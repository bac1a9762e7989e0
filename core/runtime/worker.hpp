#pragma once

#include <functional>
#include <string>
#include <thread>

#include "runtime/handoff.hpp"

namespace lens {

// A thread that runs one job at a time, in order.
template <typename Job>
class Worker {
 public:
  // The callbacks run on the worker's thread. `on_error` is told of a job that has thrown, and the next one
  // is run.
  void start(std::function<void(const Job&)> run, std::function<void(const Job&, std::string)> on_error) {
    thread_ = std::jthread(
        [this, run = std::move(run), on_error = std::move(on_error)](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
            const std::optional<Job> job = jobs_.pop(stop, kUntilWoken);
            try {
              if (job) run(*job);
            } catch (const std::exception& error) {
              on_error(*job, error.what());
            }
          }
        });
  }
  // Waits for the job in hand.
  void stop() { thread_ = {}; }

  // Never waits. The pipeline has at most one job of a kind out per page, so the queue cannot fill.
  void submit(Job job) { jobs_.try_push(std::move(job)); }

 private:
  BoundedQueue<Job> jobs_{256};
  std::jthread thread_;
};

}  // namespace lens
