#pragma once

#include <functional>
#include <string>
#include <thread>

#include "runtime/handoff.hpp"

namespace lens {

// A thread that does slow work for the main thread, in order. Work must own all that it uses. Its methods are
// for the main thread.
class Clerk {
 public:
  // `on_failure` is given what work or a reply has thrown. `wake` is called from the clerk's thread when
  // there is a reply to collect.
  explicit Clerk(
      std::function<void(const std::string&)> on_failure, std::function<void()> wake = [] {});

  // `reply` is given the result of `work` by a later collect().
  template <typename Work, typename Then>
  void post(Work work, Then reply) {
    enqueue([work = std::move(work), reply = std::move(reply)]() mutable -> Reply {
      return [result = work(), reply = std::move(reply)]() mutable { reply(std::move(result)); };
    });
  }
  void post(std::function<void()> work);

  // Call regularly. Never waits.
  void collect();
  // Waits for all work, also for that which the replies post.
  void finish();

 private:
  using Reply = std::function<void()>;

  void enqueue(std::function<Reply()> work);
  void serve(const std::stop_token& stop);

  std::function<void(const std::string&)> on_failure_;
  std::function<void()> wake_;
  std::mutex mutex_;  // guards the two lists
  std::condition_variable_any changed_;
  std::deque<std::function<Reply()>> work_;  // the first is in hand
  std::vector<Reply> replies_;
  std::jthread thread_;  // does what is left before it ends
};

}  // namespace lens
