#include "runtime/detached_source.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace lens {

struct DetachedSource::Shared {
  std::mutex mutex;  // guards the three fields below
  std::function<void(Shared&)> order;
  bool should_close = false;
  bool is_closed = false;
  std::condition_variable_any changed;

  // The source's thread while there is an order, and the caller's between orders.
  std::function<std::unique_ptr<FrameSource>()> open;
  std::unique_ptr<FrameSource> source;
  std::optional<Frame> frame;
  SourceControls controls;
  std::optional<std::string> error;

  void serve() {
    std::unique_lock lock(mutex);
    for (;; order = nullptr, changed.notify_all()) {
      changed.wait(lock, [&] { return order || should_close; });
      if (should_close) break;
      lock.unlock();
      try {
        if (!source) source = open();
        order(*this);
      } catch (const std::exception& failure) {
        error = failure.what();
      }
      lock.lock();
    }
    lock.unlock();
    source.reset();
    lock.lock();
    is_closed = true;
    changed.notify_all();
  }
};

DetachedSource::DetachedSource(std::function<std::unique_ptr<FrameSource>()> open, std::stop_token stop)
    : shared_(std::make_shared<Shared>()), stop_(std::move(stop)) {
  shared_->open = std::move(open);
  std::thread(&Shared::serve, shared_).detach();
}

DetachedSource::~DetachedSource() {
  // Long enough for a working camera to close, which it must before it can be opened again.
  constexpr std::chrono::milliseconds kPatience(400);
  std::unique_lock lock(shared_->mutex);
  shared_->should_close = true;
  shared_->changed.notify_all();
  shared_->changed.wait_for(lock, kPatience, [&] { return shared_->is_closed; });
}

bool DetachedSource::carry_out(std::function<void(Shared&)> order) const {
  if (stop_.stop_requested()) return false;
  std::unique_lock lock(shared_->mutex);
  shared_->order = std::move(order);
  shared_->changed.notify_all();
  if (!shared_->changed.wait(lock, stop_, [&] { return !shared_->order; })) return false;
  if (const std::optional<std::string> error = std::exchange(shared_->error, std::nullopt))
    throw std::runtime_error(*error);
  return true;
}

std::optional<Frame> DetachedSource::read() {
  if (!carry_out([](Shared& shared) { shared.frame = shared.source->read(); })) return std::nullopt;
  is_live_ = shared_->source->is_live();
  return std::exchange(shared_->frame, std::nullopt);
}

SourceControls DetachedSource::controls() const {
  if (!carry_out([](Shared& shared) { shared.controls = shared.source->controls(); })) return {};
  return shared_->controls;
}

void DetachedSource::set_control(int id, int value) {
  carry_out([id, value](Shared& shared) { shared.source->set_control(id, value); });
}

}  // namespace lens
