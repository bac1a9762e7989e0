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

// In degrees: 0 is red, 120 green and 240 blue.
float hue_of(Colour colour);
// Black and white too.
bool is_grey(Colour colour);
// Whether it leaves white paper as it is.
constexpr bool is_clear(Colour colour) {
  return lightness_of(colour) > 0.97F;
}
// Whether both are grey, or neither is and their hues are at most `degrees` apart.
bool share_a_hue(Colour a, Colour b, float degrees = 20);

}  // namespace lens
