#include "ui/windows/keyboard.hpp"

#include <GLFW/glfw3.h>

#include "ui/panels/board_menus.hpp"
#include "ui/panels/home_panel.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

constexpr std::array kPanelNames = {"toolbar", "board", "coach"};

// A click also makes Dear ImGui want the keyboard, up to the frame after it, but then nobody is typing.
bool is_for_menus() {
  const bool is_clicking = ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  return ImGui::GetIO().WantTextInput || (ImGui::GetIO().WantCaptureKeyboard && !is_clicking);
}

// GLFW's codes go by a key's place on a US keyboard, which stands in where the layout is not Latin.
bool is_beyond_latin(int key) {
  const char* name = key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_Z ? glfwGetKeyName(key, 0) : nullptr;
  return name != nullptr && static_cast<unsigned char>(name[0]) > 0xC5;  // UTF-8 from U+0180 on
}

// In lower case; 0 for a key without one.
char letter_on(int key) {
  const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
  if (name != nullptr && name[0] >= 'a' && name[0] <= 'z') return name[0];
  return static_cast<char>(key > 0 && key <= GLFW_KEY_Z ? std::tolower(key) : 0);
}

}  // namespace

void Keyboard::on_key(int key, int action, int modifiers) {
  if (action == GLFW_RELEASE) return;
  session_.note_key();
  const bool is_repeat = action == GLFW_REPEAT;
  skips_character_ = is_repeat;
  if (!is_repeat && (key == GLFW_KEY_F6 || key == GLFW_KEY_F10))
    return focus_next_panel((modifiers & GLFW_MOD_SHIFT) != 0);
  const bool has_control = (modifiers & GLFW_MOD_CONTROL) != 0;
  if (is_for_menus() || session_.switches().library) {
    skips_character_ = true;
    if (has_control && !ImGui::GetIO().WantTextInput && !is_repeat) return on_shortcut(key, modifiers);
    return on_key_in_menus(key);
  }
  if (work_screen(key)) {
    skips_character_ = true;
    return;
  }
  if (move(key, modifiers)) return;
  if (is_repeat && key != GLFW_KEY_COMMA && key != GLFW_KEY_PERIOD) return;
  if (type_digit(key, modifiers) || adjust_placement(key)) {
    skips_character_ = true;
  } else if (has_control) {
    on_shortcut(key, modifiers);
  } else if (is_beyond_latin(key)) {
    session_.type(letter_on(key));
  } else if (key == GLFW_KEY_COMMA || key == GLFW_KEY_PERIOD) {
    skips_character_ = false;
  } else if (key == GLFW_KEY_BACKSPACE || key == GLFW_KEY_DELETE) {
    session_.edit(&CellEditor::erase);
  } else if (key == GLFW_KEY_ESCAPE) {
    on_escape();
  } else if (CellEditor& editor = session_.editor(); key == GLFW_KEY_TAB && !editor.edits_layout()) {
    editor.set_tool(editor.tool() == CellEditor::Tool::kGiven ? CellEditor::Tool::kEntry
                                                              : CellEditor::Tool::kGiven);
  }
}

void Keyboard::on_character(unsigned character) {
  if (character < 128 && !std::exchange(skips_character_, false) && !is_for_menus())
    session_.type(static_cast<char>(character));
}

void Keyboard::on_key_in_menus(int key) {
  const bool is_in_field = ImGui::GetIO().WantTextInput;
  taps_.note_press(key);
  if (!kEnterPressesButtons && !is_in_field && (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER))
    taps_.note_press(GLFW_KEY_SPACE);
  if (key != GLFW_KEY_ESCAPE || is_menu_open_ || is_in_field) return;
  focused_panel_.reset();
  if (session_.switches().library) session_.perform(Action::kLibrary);
}

// The pause, the finish and the home screen take a few keys before the hotkeys do.
bool Keyboard::work_screen(int key) {
  const Switches& switches = session_.switches();
  const bool is_enter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
  if (switches.help || key >= GLFW_KEY_LEFT_SHIFT) return false;
  if (switches.paused) {
    session_.perform(Action::kPause);
    return true;
  }
  if (switches.finish && is_enter) session_.activate(Home::Item::kStart);
  if (switches.finish && key == GLFW_KEY_ESCAPE) {
    session_.close_finish();
    return true;
  }
  if (!switches.home) return switches.finish && is_enter;
  Home& home = session_.home();
  if (is_enter) activate_home_item(session_, home.focus());
  if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN) home.move_focus(key == GLFW_KEY_UP ? -1 : 1);
  if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) home.turn(home.focus(), key == GLFW_KEY_LEFT ? -1 : 1);
  return is_enter || (key >= GLFW_KEY_RIGHT && key <= GLFW_KEY_UP);
}

// Only these keys repeat, with those that step through frames.
bool Keyboard::move(int key, int modifiers) {
  if (key == GLFW_KEY_PAGE_UP || key == GLFW_KEY_PAGE_DOWN) {
    session_.sources().turn_page(key == GLFW_KEY_PAGE_UP ? -1 : 1);
    return true;
  }
  const cv::Point step(static_cast<int>(key == GLFW_KEY_RIGHT) - static_cast<int>(key == GLFW_KEY_LEFT),
                       static_cast<int>(key == GLFW_KEY_DOWN) - static_cast<int>(key == GLFW_KEY_UP));
  if (step == cv::Point()) return false;
  const bool is_modified = (modifiers & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL)) != 0;
  if (session_.switches().help) {
    help_scroll_ += step.y;
  } else if (std::optional<GridPlacement>& grid = session_.placement()) {
    grid->corners[grid->held] +=
        cv::Point2f(step) * session_.part_in_view().height / (is_modified ? 30 : 200);
  } else if (session_.viewport().zoom() > 1 && !session_.editor().selection()) {
    session_.viewport().pan_by(cv::Point2f(step) * 0.15F / session_.viewport().zoom());
  } else if (session_.editor().tool() == CellEditor::Tool::kPen && is_modified) {
    session_.editor().draw_toward(step, (modifiers & GLFW_MOD_CONTROL) != 0);
  } else if (session_.is_playing() || session_.switches().board || session_.editor().selection()) {
    session_.edit([&](CellEditor& editor) { editor.move_selection(step, is_modified); });
  }
  return true;
}

// Letters too in a large grid. Digits go by the key's place, since its character depends on the layout and on
// Shift.
bool Keyboard::type_digit(int key, int modifiers) {
  using Tool = CellEditor::Tool;
  if (!session_.editor().selection() || session_.switches().home) return false;
  const char symbol = key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9
                          ? static_cast<char>('0' + key - GLFW_KEY_KP_0)
                          : letter_on(key);
  const Layout& layout = session_.editor().layout();
  const bool is_letter_value =
      session_.is_playing() && symbol != '.' && value_of(symbol, layout.alphabet, layout.size());
  if ((symbol < '0' || symbol > '9') && !is_letter_value) return false;
  const bool has_shift = (modifiers & GLFW_MOD_SHIFT) != 0 && session_.is_playing();
  const bool has_control = (modifiers & GLFW_MOD_CONTROL) != 0 && session_.is_playing();
  const Tool pen = has_control ? (has_shift ? Tool::kColour : Tool::kCentre)
                   : has_shift ? Tool::kCorner
                               : session_.editor().tool();
  session_.type(symbol, pen);
  return true;
}

void Keyboard::on_shortcut(int key, int modifiers) {
  const char letter = letter_on(key);
  if (letter == 'z' && (modifiers & GLFW_MOD_SHIFT) != 0) return session_.perform(Action::kRedo);
  if (const std::optional<Action> action = action_of(letter, true)) session_.perform(*action);
  if (letter == 'a' && session_.is_playing()) session_.editor().select_all();
  if (letter == 'f' && session_.switches().library) library_.ask_for_words();
  if (letter == 'c') copy_puzzle(session_);
  if (letter == 'v') paste_puzzle(session_);
  if (letter == 'g' && session_.capture_state().source.page_count > 1) toolbar_.ask_for_page();
}

bool Keyboard::adjust_placement(int key) {
  std::optional<GridPlacement>& grid = session_.placement();
  if (!grid) return false;
  if (key == GLFW_KEY_TAB) grid->hold_next();
  if (key == GLFW_KEY_SPACE) grid->take_next_size();
  if (key == GLFW_KEY_ENTER) session_.perform(Action::kPlaceGrid);
  return key == GLFW_KEY_TAB || key == GLFW_KEY_SPACE || key == GLFW_KEY_ENTER;
}

void Keyboard::on_escape() {
  CellEditor& editor = session_.editor();
  if (session_.switches().help) {
    session_.perform(Action::kHelp);
  } else if (session_.placement()) {
    session_.placement().reset();
  } else if (editor.selection() || editor.edits_layout()) {
    editor.finish();
  } else if (session_.switches().fullscreen) {
    session_.perform(Action::kFullscreen);
  }
}

void Keyboard::focus_next_panel(bool backward) {
  const std::size_t count = kPanelNames.size();
  if (session_.switches().library) {
    is_in_library_bar_ = !is_in_library_bar_;
    return focus_window(is_in_library_bar_ ? "library bar" : "library");
  }
  const bool has_side_panel =
      !session_.switches().home && (session_.switches().board || session_.is_playing());
  do {
    focused_panel_ = focused_panel_ ? (*focused_panel_ + (backward ? count - 1 : 1)) % count : 0;
  } while (*focused_panel_ == 1 && !has_side_panel);
  focus_window(kPanelNames[*focused_panel_]);
}

void Keyboard::begin_frame() {
  ImGuiIO& input = ImGui::GetIO();
  const bool has_menus = focused_panel_ || is_menu_open_ || session_.switches().library;
  input.ConfigFlags = has_menus ? input.ConfigFlags | ImGuiConfigFlags_NavEnableKeyboard
                                : input.ConfigFlags & ~ImGuiConfigFlags_NavEnableKeyboard;
  taps_.begin_frame();
}

void Keyboard::end_frame() {
  is_menu_open_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) focused_panel_.reset();
  taps_.end_frame();
}

}  // namespace lens::ui
