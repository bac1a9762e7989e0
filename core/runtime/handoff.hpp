#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

// The ways in which threads pass work to each other. Every wait ends when its stop token is triggered.
namespace lens {

// The clock of every live timestamp.
inline double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Holds only the newest item, and every message. The producer never waits.
template <typename Item, typename Message>
class Inbox {
 public:
  struct Delivery {
    std::optional<Item> item;
    long skipped = 0;  // items that were replaced before they could be taken
    std::vector<Message> messages;
  };

  void put(Item item) {
    const std::scoped_lock lock(mutex_);
    if (pending_.item) ++pending_.skipped;
    pending_.item = std::move(item);
    arrived_.notify_one();
  }

  void post(Message message) {
    const std::scoped_lock lock(mutex_);
    pending_.messages.push_back(std::move(message));
    arrived_.notify_one();
  }

  // Waits for an item or a message. Empty if it is stopped or runs out of patience.
  Delivery take(const std::stop_token& stop, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, stop, patience, [&] { return pending_.item || !pending_.messages.empty(); });
    return std::exchange(pending_, {});
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  Delivery pending_;
};

// First in, first out. The producer never waits: it is told when the queue is full.
template <typename Item>
class BoundedQueue {
 public:
  explicit BoundedQueue(std::size_t capacity) : capacity_(capacity) {}

  bool try_push(Item item) {
    const std::scoped_lock lock(mutex_);
    if (items_.size() >= capacity_) return false;
    items_.push_back(std::move(item));
    arrived_.notify_one();
    return true;
  }

  [[nodiscard]] std::size_t size() const {
    const std::scoped_lock lock(mutex_);
    return items_.size();
  }

  // Once stopped it still gives what is queued, but no longer waits.
  std::optional<Item> pop(const std::stop_token& stop, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait_for(lock, stop, patience, [&] { return !items_.empty(); })) return std::nullopt;
    std::optional<Item> item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

 private:
  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Item> items_;
};

// A value that one thread sets and others copy.
template <typename Value>
class Guarded {
 public:
  [[nodiscard]] Value get() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }
  Value exchange(Value value) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(value_, std::move(value));
  }
  // The old one is destroyed outside the lock.
  void set(Value value) { exchange(std::move(value)); }

 private:
  mutable std::mutex mutex_;
  Value value_{};
};

inline constexpr std::chrono::milliseconds kUntilWoken = std::chrono::hours(1);

}  // namespace lens
