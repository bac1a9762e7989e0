#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

// What the desktop does for the program. Failures throw std::runtime_error with the cause.
namespace lens {

// Shows the desktop's file chooser, and waits. Nothing if the user cancels or `stop` is triggered.
std::optional<std::filesystem::path> choose_file(const std::stop_token& stop);

// The bytes of the PNG on the clipboard; empty if there is none. It waits for the program that copied it, and
// so is not for the main thread.
std::string clipboard_picture(const std::stop_token& stop);

// None if it does not say. It may wait for a second or two.
std::optional<bool> desktop_prefers_dark();

struct FontFile {
  std::string path;
  int face = 0;

  auto operator<=>(const FontFile&) const = default;
};

// An installed font that has that character.
std::optional<FontFile> font_with(char32_t character);

}  // namespace lens
