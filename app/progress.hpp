#pragma once

#include <chrono>
#include <string>

namespace lens::app {

// A bar on standard error. It appears only on a terminal, and only once the work has proved to be long.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ~ProgressBar() { clear(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double share_done);
  // Call before printing anything else.
  void clear();

 private:
  std::string label_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string shown_;
};

}  // namespace lens::app
