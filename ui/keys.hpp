#pragma once

#include <array>
#include <cctype>
#include <string>

namespace lens::ui {

enum class Action {
  kFreeze,
  kStep,
  kLoop,
  kSnapshot,
  kRecord,
  kNextSource,
  kMirror,
  kChime,
  kBoard,
  kUndo,
  kFullscreen,
  kHelp,
  kQuit
};

struct KeyBinding {
  Action action;
  char key;
  std::string_view description;
};

// For both windows. The debug overlays' keys are in overlay/layers.hpp.
inline constexpr std::array<KeyBinding, 13> kKeys = {{
    {Action::kFreeze, ' ', "Freeze or resume"},
    {Action::kStep, '.', "One frame on"},
    {Action::kLoop, 'l', "Loop a video"},
    {Action::kSnapshot, 's', "Save a snapshot"},
    {Action::kRecord, 'r', "Start or stop recording"},
    {Action::kNextSource, 'c', "Next camera"},
    {Action::kMirror, 'm', "Mirror the picture"},
    {Action::kChime, 'a', "Chime when solved"},
    {Action::kBoard, 'b', "Show or hide the board"},
    {Action::kUndo, 'u', "Undo a correction"},
    {Action::kFullscreen, 'f', "Full screen"},
    {Action::kHelp, '?', "List the keys"},
    {Action::kQuit, 'q', "Quit"},
}};

inline std::string key_name(char key) {
  return key == ' ' ? "Space" : std::string(1, static_cast<char>(std::toupper(key)));
}

}  // namespace lens::ui
