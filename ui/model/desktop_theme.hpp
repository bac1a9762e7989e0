#pragma once

#include "platform/desktop.hpp"
#include "runtime/errand.hpp"

namespace lens::ui {

// Whether the window is to be dark. Main thread; the desktop is asked on another.
class DesktopTheme {
 public:
  // Call at the start, and whenever the user may have changed it.
  void ask() {
    asking_.start([](const std::stop_token& /*stop*/) { return desktop_prefers_dark(); });
  }

  // `choice` is as in Settings. A desktop that does not say gets the dark one.
  bool is_dark(const std::string& choice) {
    if (const std::optional<std::optional<bool>> answer = asking_.take())
      is_desktop_dark_ = answer->value_or(true);
    return choice == "dark" || (choice != "light" && is_desktop_dark_);
  }

 private:
  Errand<std::optional<bool>> asking_;
  bool is_desktop_dark_ = true;
};

}  // namespace lens::ui
