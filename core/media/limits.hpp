#pragma once

#include <cstdint>

// The sizes of picture and video that are accepted. Files are checked by their header, before any decoding.
namespace lens {

inline constexpr int kSmallestSidePx = 8;
inline constexpr std::int64_t kMostPicturePixels = 256'000'000;
inline constexpr std::int64_t kLongestVideoSidePx = 8192;
inline constexpr std::int64_t kMostVideoPixels = kLongestVideoSidePx * 4320;  // 8K, either way up

constexpr bool exceeds_picture_limit(std::int64_t width, std::int64_t height) {
  return height > 0 && width > kMostPicturePixels / height;
}

constexpr bool exceeds_video_limit(std::int64_t width, std::int64_t height) {
  return width > kLongestVideoSidePx || height > kLongestVideoSidePx || width * height > kMostVideoPixels;
}

}  // namespace lens
