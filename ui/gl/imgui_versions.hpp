#pragma once

#include <imgui.h>

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <string_view>
#include <utility>
#include <vector>

// What differs between Dear ImGui 1.86, which Debian 12 has, and its later releases.
namespace lens::ui {

// From 1.92, glyphs are rasterised when first drawn, at the framebuffer's scale. Before, the atlas is built
// once, and has to be built again for another scale.
constexpr bool kFontsScaleThemselves = IMGUI_VERSION_NUM >= 19200;

// Keeps keys from the hotkeys for the next frame.
inline void capture_keyboard() {
#if IMGUI_VERSION_NUM >= 18800
  ImGui::SetNextFrameWantCaptureKeyboard(true);
#else
  ImGui::CaptureKeyboardFromApp();
#endif
}

// Within a window: gives it the keyboard, and marks its first item as the one that keys act on.
inline void take_keyboard_focus() {
  ImGui::SetWindowFocus();
  ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
#if IMGUI_VERSION_NUM >= 19140
  ImGui::SetNavCursorVisible(true);
#else
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
#endif
}

// A part that scrolls, and that the arrow keys move into and out of. Pair it with ImGui::EndChild().
inline void begin_list(const char* name, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19090
  ImGui::BeginChild(name, size, ImGuiChildFlags_NavFlattened);
#else
  ImGui::BeginChild(name, size, false, ImGuiWindowFlags_NavFlattened);
#endif
}

// Before 1.89, only the space bar presses a button.
constexpr bool kEnterPressesButtons = IMGUI_VERSION_NUM >= 18900;

// After the atlas has been filled again. Only its texture is replaced: with new buffers too, the back end
// of 1.86 would draw nothing.
inline void replace_font_texture() {
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

inline bool is_escape_pressed() {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(ImGuiKey_Escape);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape));
#endif
}

// Before 1.87, a key that goes down and up between two frames is lost. This holds it down for one frame.
class KeyTaps {
 public:
  void note_press(int glfw_key) { pressed_.push_back(glfw_key); }

  // Around each frame.
  void begin_frame() {
#if IMGUI_VERSION_NUM < 18700
    for (const int key : pressed_) {
      if (key >= 0 && !std::exchange(ImGui::GetIO().KeysDown[key], true)) held_.push_back(key);
    }
#endif
    pressed_.clear();
  }
  void end_frame() {
#if IMGUI_VERSION_NUM < 18700
    for (const int key : held_) ImGui::GetIO().KeysDown[key] = false;
#endif
    held_.clear();
  }

 private:
  std::vector<int> pressed_;
  std::vector<int> held_;
};

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, font->LegacySize);
#else
  ImGui::PushFont(font);
#endif
}

// What the sizes that the fonts were added with are multiplied by.
inline float& font_scale() {
#if IMGUI_VERSION_NUM >= 19200
  return ImGui::GetStyle().FontScaleMain;
#else
  return ImGui::GetIO().FontGlobalScale;
#endif
}

// Where `text` has to be wrapped in the present font, or else its end.
inline const char* wrap_position(std::string_view text, float width) {
  ImFont* font = ImGui::GetFont();
#if IMGUI_VERSION_NUM >= 19200
  return font->CalcWordWrapPosition(ImGui::GetFontSize(), text.data(), text.data() + text.size(), width);
#else
  return font->CalcWordWrapPositionA(ImGui::GetFontSize() / font->FontSize, text.data(),
                                     text.data() + text.size(), width);
#endif
}

inline float added_size(const ImFont& font) {
#if IMGUI_VERSION_NUM >= 19200
  return font.LegacySize;
#else
  return font.FontSize;
#endif
}

}  // namespace lens::ui
