#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "runtime/handoff.hpp"

namespace lens::ui {

struct Notice {
  std::string text;
  bool is_error = false;
  double until = 0;            // by now_seconds()
  bool offers_folder = false;  // of the file that it names
};

// The passing message over the video. Main thread.
class Notices {
 public:
  void show(std::string text, bool is_error = false) {
    constexpr std::size_t kLongestText = 1000;  // bytes; it may quote anything
    if (text.size() > kLongestText) text.replace(text.rfind(' ', kLongestText) + 1, text.size(), "\u2026");
    // Two failures that come together, as at the start, are shown together.
    if (is_error && current_ && current_->is_error && !has_aged_ && current_->text.size() < kLongestText &&
        current_->text.find(text) == std::string::npos)
      text = current_->text + ". " + text;
    // Long enough to read, and to note down a path.
    const double seconds = 2.5 + 0.07 * static_cast<double>(text.size());
    // Routine news, such as a missing camera at the start, does not push out a failure that nobody has seen.
    if (!is_error && current_ && current_->is_error && !has_aged_) return;
    current_ = Notice{std::move(text), is_error, now_seconds() + seconds};
    has_aged_ = false;
  }

  void show_saved(std::string text) {
    show(std::move(text));
    current_->offers_folder = !current_->is_error;
  }

  // An error stays for its time.
  void dismiss() {
    if (current_ && !current_->is_error) current_.reset();
  }

  // Shows a failure of `work`.
  void attempt(const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      show(error.what(), true);
    }
  }

  // For a Clerk.
  std::function<void(const std::string&)> failure_handler() {
    return [this](const std::string& cause) { show(cause, true); };
  }

  // Call before each redraw.
  void age() {
    has_aged_ = true;
    if (current_ && now_seconds() > current_->until) current_.reset();
  }

  [[nodiscard]] const std::optional<Notice>& current() const { return current_; }

 private:
  std::optional<Notice> current_;
  bool has_aged_ = false;
};

}  // namespace lens::ui
