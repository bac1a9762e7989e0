// With standard C++ alone there is no screen source, file chooser, pasted picture or further font.
#include "platform/desktop.hpp"

#include "platform/screen.hpp"

namespace lens {

std::optional<bool> desktop_prefers_dark() {
  return std::nullopt;
}

std::optional<std::filesystem::path> choose_file(const std::stop_token& /*stop*/) {
  throw std::runtime_error("There is no file chooser on this system; drop the file on the window");
}

std::string clipboard_picture(const std::stop_token& /*stop*/) {
  return {};
}

std::optional<FontFile> font_with(char32_t /*character*/) {
  return std::nullopt;
}

std::vector<ScreenChoice> list_screen_choices() {
  return {};
}

bool is_known_by_its_rim() {
  return false;
}

std::unique_ptr<ScreenCapture> open_screen(const std::string& /*target*/, bool /*is_as_before*/,
                                           const std::stop_token& /*stop*/) {
  throw std::runtime_error("the screen cannot be read on this system");
}

}  // namespace lens
