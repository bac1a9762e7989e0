#include "runtime/clerk.hpp"

namespace lens {

Clerk::Clerk(std::function<void(const std::string&)> on_failure, std::function<void()> wake)
    : on_failure_(std::move(on_failure)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Clerk::post(std::function<void()> work) {
  enqueue([work = std::move(work)]() -> Reply {
    work();
    return nullptr;
  });
}

void Clerk::enqueue(std::function<Reply()> work) {
  const std::scoped_lock lock(mutex_);
  work_.push_back(std::move(work));
  changed_.notify_all();
}

void Clerk::serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !work_.empty(); })) {
    std::function<Reply()> work = std::move(work_.front());
    lock.unlock();
    Reply reply;
    try {
      reply = work();
    } catch (const std::exception& error) {
      reply = [this, cause = std::string(error.what())] { on_failure_(cause); };
    }
    work = nullptr;
    const bool has_reply = reply != nullptr;
    lock.lock();
    work_.pop_front();
    if (has_reply) replies_.push_back(std::move(reply));
    changed_.notify_all();
    if (has_reply) wake_();
  }
}

void Clerk::collect() {
  std::unique_lock lock(mutex_);
  const std::vector<Reply> replies = std::exchange(replies_, {});
  lock.unlock();
  for (const Reply& reply : replies) {
    try {
      reply();
    } catch (const std::exception& error) {
      on_failure_(error.what());
    }
  }
}

void Clerk::finish() {
  std::unique_lock lock(mutex_);
  while (!work_.empty() || !replies_.empty()) {
    changed_.wait(lock, [&] { return work_.empty(); });
    lock.unlock();
    collect();
    lock.lock();
  }
}

}  // namespace lens
