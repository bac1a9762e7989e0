#include "runtime/worker.hpp"

#include "pipeline/page_reader.hpp"

namespace lens {

JobRunner page_reader_runner() {
  return [reader = std::make_shared<PageReader>()](const ReadJob& job) { return reader->run(job); };
}

void Worker::start(JobRunner runner, std::function<void(ReadResult)> on_result,
                   std::function<void(std::string)> on_error) {
  thread_ = std::jthread([this, runner = std::move(runner), on_result = std::move(on_result),
                          on_error = std::move(on_error)](const std::stop_token& stop) {
    try {
      while (!stop.stop_requested()) {
        if (const std::optional<ReadJob> job = jobs_.pop(stop, kUntilWoken)) on_result(runner(*job));
      }
    } catch (const std::exception& error) {
      on_error(error.what());
    }
  });
}

}  // namespace lens
