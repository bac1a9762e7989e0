#pragma once

#include <functional>
#include <future>
#include <optional>
#include <thread>
#include <vector>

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

  // Stops it without waiting for it, so that another can start.
  void abandon() {
    std::erase_if(abandoned_, [](const auto& each) { return is_ready(each.first); });
    thread_.request_stop();
    if (result_.valid()) abandoned_.emplace_back(std::move(result_), std::move(thread_));
  }

  // Its result, once. Throws what it has thrown.
  std::optional<Result> take() {
    if (!result_.valid() || !is_ready(result_)) return std::nullopt;
    return result_.get();
  }

 private:
  static bool is_ready(const std::future<Result>& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  std::vector<std::pair<std::future<Result>, std::jthread>> abandoned_;
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace lens
