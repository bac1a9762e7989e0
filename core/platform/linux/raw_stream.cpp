#include "platform/linux/raw_stream.hpp"

#include <poll.h>
#include <sys/mman.h>

#include <opencv2/imgproc.hpp>

namespace lens {

RawStream::RawStream(const V4l2Node& node, std::uint32_t format, cv::Size size) : node_(node) {
  const auto require = [](bool has_worked) {
    if (!has_worked) throw std::runtime_error(errno == EBUSY ? kCameraIsBusy : kCameraSendsNothing);
  };
  v4l2_format chosen{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  chosen.fmt.pix = {.width = static_cast<unsigned>(size.width),
                    .height = static_cast<unsigned>(size.height),
                    .pixelformat = format};
  require(node.ask(VIDIOC_S_FMT, chosen) && chosen.fmt.pix.pixelformat == format);
  format_ = chosen.fmt.pix;
  v4l2_streamparm rate{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  rate.parm.capture.timeperframe = {1, 30};
  node.ask(VIDIOC_S_PARM, rate);  // not every camera has a choice

  v4l2_requestbuffers queue{.count = 4, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
  require(node.ask(VIDIOC_REQBUFS, queue));
  for (unsigned index = 0; index < queue.count; ++index) {
    v4l2_buffer buffer{.index = index, .type = queue.type, .memory = queue.memory};
    require(node.ask(VIDIOC_QUERYBUF, buffer));
    void* bytes =
        mmap(nullptr, buffer.length, PROT_READ | PROT_WRITE, MAP_SHARED, node.descriptor(), buffer.m.offset);
    require(bytes != MAP_FAILED);
    buffers_.emplace_back(bytes, [length = buffer.length](void* mapped) { munmap(mapped, length); });
    require(node.ask(VIDIOC_QBUF, buffer));
  }
  require(node.ask(VIDIOC_STREAMON, queue.type));
}

RawStream::~RawStream() {
  int type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
  node_.ask(VIDIOC_STREAMOFF, type);
}

cv::Mat RawStream::next_picture() {
  constexpr int kWaitMs = 100;
  pollfd frames{node_.descriptor(), POLLIN, 0};
  poll(&frames, 1, kWaitMs);
  v4l2_buffer buffer{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
  if (!node_.ask(VIDIOC_DQBUF, buffer)) {
    if (errno == EAGAIN) return {};
    throw std::runtime_error(errno == ENODEV ? kCameraIsDisconnected : kCameraReportsErrors);
  }
  cv::Mat bgr = (buffer.flags & V4L2_BUF_FLAG_ERROR) == 0
                    ? to_bgr(buffers_.at(buffer.index).get(), buffer.bytesused)
                    : cv::Mat();
  node_.ask(VIDIOC_QBUF, buffer);
  return bgr;
}

cv::Mat RawStream::to_bgr(void* bytes, std::size_t length) const {
  const std::uint32_t format = format_.pixelformat;
  const bool is_planar = format == V4L2_PIX_FMT_NV12 || format == V4L2_PIX_FMT_NV21;
  const int width = static_cast<int>(format_.width) & ~1;
  const int rows = static_cast<int>(is_planar ? format_.height * 3 / 2 : format_.height);
  const std::size_t row_bytes = is_planar ? width : 2 * width;
  const std::size_t stride = std::max<std::size_t>(format_.bytesperline, row_bytes);
  cv::Mat bgr;
  if (width == 0 || rows == 0 || length < stride * (rows - 1) + row_bytes) return bgr;
  cv::cvtColor(cv::Mat(rows, width, is_planar ? CV_8UC1 : CV_8UC2, bytes, stride), bgr,
               format == V4L2_PIX_FMT_YUYV   ? cv::COLOR_YUV2BGR_YUYV
               : format == V4L2_PIX_FMT_UYVY ? cv::COLOR_YUV2BGR_UYVY
               : format == V4L2_PIX_FMT_NV12 ? cv::COLOR_YUV2BGR_NV12
                                             : cv::COLOR_YUV2BGR_NV21);
  return bgr;
}

}  // namespace lens
