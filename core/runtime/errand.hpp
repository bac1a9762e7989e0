#pragma once

#include <functional>
#include <future>
#include <optional>
#include <thread>

namespace lens {

// Something slow that the main thread asks for and later collects, one at a time.
template <typename Result>
class Errand {
 public:
  // Does nothing while another is under way. `work` runs on a thread of its own, and should end when stopped.
  void start(std::function<Result(const std::stop_token&)> work) {
    if (result_.valid()) return;
    std::packaged_task<Result(std::stop_token)> task(std::move(work));
    result_ = task.get_future();
    thread_ = std::jthread(std::move(task));
  }

  // Its result, once. Throws what it has thrown.
  std::optional<Result> take() {
    if (!result_.valid() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

 private:
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace lens
