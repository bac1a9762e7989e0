#include "runtime/recorder.hpp"

#include "overlay/cpu_painter.hpp"

namespace lens {

void Recorder::start() {
  thread_ = std::jthread([this](const std::stop_token& stop) {
    try {
      run(stop);
    } catch (const std::exception& error) {
      error_.set(error.what());
    }
  });
}

void Recorder::submit(RecordedFrame frame) {
  frames_.try_push(std::move(frame));
}

void Recorder::run(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kRepeatAfter(200);
  CpuPainter painter;
  cv::Mat painted;
  for (;;) {
    if (const std::optional<RecordedFrame> frame = frames_.pop(stop, kRepeatAfter)) {
      painted = painter.paint(frame->colour, frame->list);
      writer_.write(painted, frame->time);
      ++written_;
    } else if (stop.stop_requested()) {
      break;
    } else if (!painted.empty()) {
      writer_.write(painted, now_seconds());
    }
  }
  writer_.finish();
}

}  // namespace lens
