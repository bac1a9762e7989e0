// For builds without libportal or PipeWire.
#include "platform/desktop.hpp"
#include "platform/linux/portal_screen.hpp"

namespace lens {

std::optional<bool> desktop_prefers_dark() {
  return std::nullopt;
}

std::optional<std::filesystem::path> choose_file(const std::stop_token& /*stop*/) {
  throw std::runtime_error("This build has no file chooser; drop the file on the window");
}

std::unique_ptr<ScreenCapture> open_portal_screen(bool /*is_as_before*/, const std::stop_token& /*stop*/) {
  throw std::runtime_error("reading a Wayland screen needs a build with libportal and PipeWire");
}

}  // namespace lens
