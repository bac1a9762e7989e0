#include "media/screen_source.hpp"

#include <fmt/format.h>

#include <sstream>
#include <thread>

#include "media/limits.hpp"

namespace lens {

std::optional<ScreenPlace> ScreenPlace::parse(const std::string& text) {
  constexpr std::string_view kPrefix = "screen:";
  if (text == "screen") return ScreenPlace{};
  if (!text.starts_with(kPrefix)) return std::nullopt;
  const std::size_t last = text.rfind(':');
  std::istringstream geometry(text.substr(last + 1));
  std::array<short, 4> numbers{};
  char times = 0;
  geometry >> numbers[0] >> times >> numbers[1] >> numbers[2] >> numbers[3];
  if (!geometry || !geometry.eof() || times != 'x' || numbers[0] <= 0 || numbers[1] <= 0)
    return ScreenPlace{text.substr(kPrefix.size())};
  return ScreenPlace{last < kPrefix.size() ? "" : text.substr(kPrefix.size(), last - kPrefix.size()),
                     {numbers[2], numbers[3], numbers[0], numbers[1]}};
}

std::string ScreenPlace::text() const {
  return fmt::format(
      "screen{}{}{}", target.empty() ? "" : ":", target,
      region.empty() ? "" : fmt::format(":{}x{}+{}+{}", region.width, region.height, region.x, region.y));
}

ScreenSource::ScreenSource(const ScreenPlace& place, std::stop_token stop)
    : region_(place.region),
      stop_(std::move(stop)),
      capture_(open_screen(place.target, !region_.empty(), stop_)) {}

std::optional<Frame> ScreenSource::read() {
  while (!stop_.stop_requested()) {
    std::this_thread::sleep_until(due_);
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    const cv::Mat picture = capture_->next_picture();
    if (picture.empty()) continue;
    const cv::Rect whole({}, picture.size());
    const cv::Rect part = region_.empty() ? whole : region_ & whole;
    if (std::min(part.width, part.height) < kSmallestSidePx)
      throw std::runtime_error(
          fmt::format("too little of that region lies within its {}x{} pixels", whole.width, whole.height));
    return frame_from_bgr(picture(part));
  }
  return std::nullopt;
}

}  // namespace lens
