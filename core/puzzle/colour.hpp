#pragma once

#include <cstdint>

namespace lens {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Colour&) const = default;
};

inline constexpr Colour kBlack{0, 0, 0};
inline constexpr Colour kWhite{255, 255, 255};
inline constexpr Colour kClueGrey{207, 207, 207};
inline constexpr Colour kTransparent{0, 0, 0, 0};

// How light it looks on white paper, from 0 for black to 1.
constexpr float lightness_of(Colour colour) {
  const float darkness = 1 - static_cast<float>(colour.red + colour.green + colour.blue) / (3 * 255);
  return 1 - darkness * static_cast<float>(colour.alpha) / 255;
}

}  // namespace lens
