#pragma once

#include <linux/videodev2.h>

#include <array>

#include "platform/linux/v4l2_node.hpp"

namespace lens {

// Captures the common uncompressed formats, for which OpenCV tells neither the length of a frame nor that of
// its rows. Failures throw std::runtime_error with the cause.
class RawStream {
 public:
  static constexpr std::array<std::uint32_t, 4> kFormats = {V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_UYVY,
                                                            V4L2_PIX_FMT_NV12, V4L2_PIX_FMT_NV21};

  // `node` must outlive it.
  RawStream(const V4l2Node& node, std::uint32_t format, cv::Size size);
  ~RawStream();
  RawStream(const RawStream&) = delete;
  RawStream& operator=(const RawStream&) = delete;

  // As CameraDevice::next_picture. A frame that is short or marked as faulty is passed over.
  cv::Mat next_picture();

 private:
  [[nodiscard]] cv::Mat to_bgr(void* bytes, std::size_t length) const;

  const V4l2Node& node_;
  v4l2_pix_format format_{};
  std::vector<std::shared_ptr<void>> buffers_;
};

}  // namespace lens
