#pragma once

#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>

#include <memory>
#include <opencv2/core.hpp>
#include <string>

namespace lens {

// The pictures of a PipeWire node. Failures throw std::runtime_error. It stays on the thread that made it.
class PipeWireVideo {
 public:
  // It takes over `connection`, a descriptor.
  PipeWireVideo(int connection, std::uint32_t node);
  PipeWireVideo(const PipeWireVideo&) = delete;
  PipeWireVideo& operator=(const PipeWireVideo&) = delete;

  // BGR. Empty if no new one comes within a moment.
  cv::Mat take_picture();

 private:
  void take_format(const spa_pod& format);
  void take_newest_buffer();

  pw_stream_events events_{};
  spa_video_info_raw format_{};
  cv::Mat picture_;
  std::string ending_;  // why the stream has ended; empty until it has
  std::shared_ptr<pw_loop> loop_;
  std::shared_ptr<pw_context> context_;
  spa_hook listener_{};
  std::shared_ptr<pw_stream> stream_;
};

}  // namespace lens
