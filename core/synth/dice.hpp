#pragma once

#include <cmath>
#include <cstdint>
#include <opencv2/core.hpp>

namespace lens::synth {

// Seeded randomness that is the same on every platform.
class Dice {
 public:
  // Neighbouring seeds are spread apart, as cv::RNG would start them alike.
  explicit Dice(std::uint64_t seed) : rng_((seed + 1) * 0x9E3779B97F4A7C15ULL) { rng_.next(); }

  float between(float low, float high) { return rng_.uniform(low, high); }
  // As likely to double as to halve: for sizes.
  float scale_between(float low, float high) { return std::exp(between(std::log(low), std::log(high))); }
  float normal(float sigma) { return static_cast<float>(rng_.gaussian(sigma)); }
  cv::Point2f normal_point(float sigma) { return {normal(sigma), normal(sigma)}; }
  int below(std::size_t count) { return rng_.uniform(0, static_cast<int>(count)); }
  bool chance(float probability) { return between(0, 1) < probability; }
  cv::Scalar colour(float low, float high) {
    return {between(low, high), between(low, high), between(low, high)};
  }
  cv::RNG& rng() { return rng_; }

 private:
  cv::RNG rng_;
};

}  // namespace lens::synth
