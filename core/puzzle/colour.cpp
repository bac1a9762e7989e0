#include "puzzle/colour.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lens {

float hue_of(Colour colour) {
  const float radians =
      std::atan2(std::numbers::sqrt3_v<float> * static_cast<float>(colour.green - colour.blue),
                 static_cast<float>(2 * colour.red - colour.green - colour.blue));
  return std::fmod(radians * 180 / std::numbers::pi_v<float> + 360, 360.0F);
}

bool is_grey(Colour colour) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  return most - least < 20;
}

bool share_a_hue(Colour a, Colour b, float degrees) {
  if (is_grey(a) || is_grey(b)) return is_grey(a) == is_grey(b);
  return std::abs(std::remainder(hue_of(a) - hue_of(b), 360.0F)) <= degrees;
}

}  // namespace lens
