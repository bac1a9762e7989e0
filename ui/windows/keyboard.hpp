#pragma once

#include "ui/gl/imgui_versions.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/library_panel.hpp"
#include "ui/panels/toolbar.hpp"

namespace lens::ui {

// Takes GLFW's keys to the session, or to Dear ImGui while a menu has them. Main thread.
class Keyboard {
 public:
  Keyboard(Session& session, Toolbar& toolbar, LibraryPanel& library)
      : session_(session), toolbar_(toolbar), library_(library) {}

  void on_key(int key, int action, int modifiers);
  void on_character(unsigned character);
  // Around each frame of Dear ImGui's.
  void begin_frame();
  void end_frame();
  // How far the arrows have scrolled the list of keys since the last call.
  int take_help_scroll() { return std::exchange(help_scroll_, 0); }

 private:
  void on_key_in_menus(int key);
  bool work_screen(int key);
  bool move(int key, int modifiers);
  bool type_digit(int key, int modifiers);
  void on_shortcut(int key, int modifiers);
  bool adjust_placement(int key);
  void on_escape();
  void focus_next_panel(bool backward);

  Session& session_;
  Toolbar& toolbar_;
  LibraryPanel& library_;
  KeyTaps taps_;
  std::optional<std::size_t> focused_panel_;
  bool is_menu_open_ = false;
  bool is_in_library_bar_ = false;
  bool skips_character_ = false;  // that of the last key, which has had its effect or is a repeat
  int help_scroll_ = 0;
};

}  // namespace lens::ui
