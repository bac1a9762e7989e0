#pragma once

#include <chrono>

namespace lens {

// For reporting stage times. Nothing in the pipeline decides anything by it.
class Stopwatch {
 public:
  // Milliseconds since the last lap, or since it was made.
  double lap_ms() {
    const auto start = start_;
    start_ = std::chrono::steady_clock::now();
    return std::chrono::duration<double, std::milli>(start_ - start).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lens
