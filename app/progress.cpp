#include "progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/system.hpp"

namespace lens::app {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), on_terminal_(is_terminal(stderr)) {}

void ProgressBar::show(double share_done) {
  constexpr int kWidth = 30;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  if (!on_terminal_ || spent.count() < 0.3) return;
  const double share = std::clamp(share_done, 0.001, 1.0);
  const std::string line = fmt::format("\r{} [{:<{}}] {:3.0f}%, {:.0f} s left\x1B[K", label_,
                                       std::string(static_cast<std::size_t>(share * kWidth), '#'), kWidth,
                                       100 * share, spent.count() * (1 - share) / share);
  if (line != shown_) std::fputs(line.c_str(), stderr);
  shown_ = line;
}

void ProgressBar::clear() {
  if (!shown_.empty()) std::fputs("\r\x1B[K", stderr);
  shown_.clear();
}

}  // namespace lens::app
