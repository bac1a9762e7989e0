#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace lens {

// Calls produce(thread, index) for each index below `count` on `thread_count` threads, and
// consume(index, result) on the calling thread in order. Only `lead` results for each thread wait at a time,
// so memory does not grow with `count`. `produce` must not throw.
template <typename Produce, typename Consume>
void work_in_order(std::size_t count, std::size_t thread_count, Produce produce, Consume consume,
                   std::size_t lead = 4) {
  std::mutex mutex;  // guards the three variables below
  std::map<std::size_t, decltype(produce(0, 0))> ready;
  std::size_t next = 0;
  std::size_t consumed = 0;
  std::condition_variable_any changed;

  const auto work = [&](const std::stop_token& stop, std::size_t thread) {
    std::unique_lock lock(mutex);
    while (changed.wait(lock, stop, [&] { return next < consumed + lead * thread_count; }) && next < count &&
           !stop.stop_requested()) {
      const std::size_t index = next++;
      lock.unlock();
      auto result = produce(thread, index);
      lock.lock();
      ready.emplace(index, std::move(result));
      changed.notify_all();
    }
  };
  std::vector<std::jthread> threads;
  threads.reserve(thread_count);
  for (std::size_t thread = 0; thread < thread_count; ++thread) threads.emplace_back(work, thread);

  for (std::size_t index = 0; index < count; ++index) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return ready.contains(index); });
    const auto entry = ready.extract(index);
    ++consumed;
    changed.notify_all();
    lock.unlock();
    consume(index, entry.mapped());
  }
}

}  // namespace lens
