#include "runtime/capture.hpp"

namespace lens {

Capture::Capture(SourceOpener opener, std::function<void(CapturedFrame)> on_frame,
                 std::function<void()> on_change)
    : opener_(std::move(opener)), on_frame_(std::move(on_frame)), on_change_(std::move(on_change)) {}

// Once `stop` is requested, the state belongs to the next source.
template <typename Change>
void Capture::update(Change change, const std::stop_token& stop) {
  {
    const std::scoped_lock lock(mutex_);
    if (stop.stop_requested()) return;
    change();
  }
  changed_.notify_all();
  on_change_();
}

void Capture::open(const SourceSpec& source) {
  thread_.request_stop();
  const bool has_frames = source.kind != SourceSpec::Kind::kPuzzle;
  update([&] {
    state_ = {.source = source, .has_picture = !has_frames, .looping = state_.looping};
    if (source.puzzles) state_.error = source.puzzle()->error;
    steps_wanted_ = 0;
    controls_wanted_.clear();
  });
  // A source can take long to close, and must before the same camera opens again. So the new thread waits for
  // it.
  thread_ = std::jthread(
      [this, source, has_frames, previous = std::move(thread_)](const std::stop_token& stop) mutable {
        previous = {};
        if (has_frames) run(source, stop);
      });
}

void Capture::set_paused(bool paused) {
  update([&] { state_.paused = paused; });
}

void Capture::set_looping(bool looping) {
  update([&] { state_.looping = looping; });
}

void Capture::step() {
  update([&] {
    if (std::exchange(state_.paused, true)) ++steps_wanted_;
  });
}

void Capture::set_control(int id, int value) {
  update([&] { controls_wanted_.emplace_back(id, value); });
}

CaptureState Capture::state() const {
  const std::scoped_lock lock(mutex_);
  return state_;
}

void Capture::wait_until_open(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [&] { return state_.has_picture || !state_.error.empty(); });
}

void Capture::run(const SourceSpec& spec, const std::stop_token& stop) {
  ++source_;
  while (!stop.stop_requested()) {
    try {
      play(*opener_(spec, stop), stop);
      if (stop.stop_requested() || !state().source.is_playable() || !wait_to_replay(stop)) return;
    } catch (const std::exception& error) {
      update([&] { state_.error = error.what(); }, stop);
      // The desktop would ask the user again and again.
      if (!state().source.is_live() || spec.kind == SourceSpec::Kind::kScreen) return;
      std::unique_lock lock(mutex_);
      changed_.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
    }
  }
}

void Capture::play(FrameSource& source, const std::stop_token& stop) {
  ++take_;
  double start_time = 0;  // when the source's time 0 was, or would have been
  for (bool first = true; !stop.stop_requested(); first = false) {
    std::optional<Frame> frame = source.read();
    if (!frame) return;
    if (first) {
      start_time = now_seconds() - frame->time;
      SourceControls controls = source.controls();
      update(
          [&] {
            state_.has_picture = true;
            state_.error.clear();
            // A URL has turned out to name a file.
            if (state_.source.is_live() && !source.is_live())
              state_.source.kind = frame->still ? SourceSpec::Kind::kPicture : SourceSpec::Kind::kVideo;
            if (!controls.device.empty()) state_.source.location = controls.device;
            state_.controls = std::move(controls);
          },
          stop);
    }
    apply_controls(source, stop);
    // A live source is read even when frozen, so that it resumes with a fresh frame.
    if (!(source.is_live() ? may_pass_live_frame(stop) : wait_for_turn(*frame, start_time, stop))) continue;
    frame->time = source.is_live() ? now_seconds() : start_time + frame->time;
    frame->index = frame_count_++;
    on_frame_({std::move(*frame), source_, take_});
  }
}

bool Capture::may_pass_live_frame(const std::stop_token& stop) {
  const std::scoped_lock lock(mutex_);
  return !stop.stop_requested() && (std::exchange(steps_wanted_, 0) > 0 || !state_.paused);
}

bool Capture::wait_for_turn(const Frame& frame, double& start_time, const std::stop_token& stop) {
  constexpr double kMaxLagSeconds = 0.1;  // beyond it, play on from here rather than rush to catch up
  std::unique_lock lock(mutex_);
  const std::chrono::duration<double> early(start_time + frame.time - now_seconds());
  changed_.wait_for(lock, stop, early, [&] { return state_.paused; });
  const bool was_paused = state_.paused;
  changed_.wait(lock, stop, [&] { return !state_.paused || steps_wanted_ > 0; });
  if (stop.stop_requested()) return false;
  steps_wanted_ = std::max(0, steps_wanted_ - 1);
  if (was_paused || early.count() < -kMaxLagSeconds) start_time = now_seconds() - frame.time;
  return true;
}

void Capture::apply_controls(FrameSource& source, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (stop.stop_requested()) return;
  const auto wanted = std::exchange(controls_wanted_, {});
  lock.unlock();
  if (wanted.empty()) return;
  for (const auto& [id, value] : wanted) source.set_control(id, value);
  SourceControls controls = source.controls();
  update([&] { state_.controls = std::move(controls); }, stop);
}

bool Capture::wait_to_replay(const std::stop_token& stop) {
  update([&] { state_.paused = state_.paused || !state_.looping; }, stop);
  std::unique_lock lock(mutex_);
  return changed_.wait(lock, stop, [&] { return !state_.paused || steps_wanted_ > 0; });
}

}  // namespace lens
