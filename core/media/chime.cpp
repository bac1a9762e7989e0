#include "media/chime.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include "platform/system.hpp"

namespace lens {
namespace {

constexpr int kSampleRate = 44'100;

std::vector<std::int16_t> chime_samples() {
  std::vector<std::int16_t> samples(kSampleRate * 45 / 100);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    double level = 0;
    for (const auto& [start, hertz] : {std::pair{0.0, 880.0}, {0.1, 1318.5}}) {
      const double age = static_cast<double>(i) / kSampleRate - start;
      if (age > 0)
        level +=
            std::min(age * 200, 1.0) * std::exp(-14 * age) * std::sin(2 * std::numbers::pi * hertz * age);
    }
    samples[i] = static_cast<std::int16_t>(7000 * level);
  }
  return samples;
}

}  // namespace

bool play_chime() {
  return play_sound(chime_samples(), kSampleRate);
}

}  // namespace lens
