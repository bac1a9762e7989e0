#pragma once

#include "platform/screen.hpp"

namespace lens {

// Has the desktop ask the user for a monitor or a window, and waits for the answer.
std::unique_ptr<ScreenCapture> open_portal_screen(bool is_as_before, const std::stop_token& stop);

}  // namespace lens
