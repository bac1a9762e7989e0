#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "overlay/disclosure.hpp"

namespace lens::ui {

enum class Action {
  kSolution,
  kCheck,
  kHint,
  kCandidates,
  kReveal,
  kFillIn,
  kFreeze,
  kStep,
  kPageBack,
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
inline constexpr std::array<KeyBinding, 20> kKeys = {{
    {Action::kSolution, 'o', "Solution"},
    {Action::kCheck, 'k', "Check; again to ring the mistakes"},
    {Action::kHint, 'h', "Hint; again to be told more"},
    {Action::kCandidates, 'n', "Candidates in every empty cell"},
    {Action::kReveal, 'x', "Reveal the selected cell"},
    {Action::kFillIn, 'i', "Fill in the hint's digit"},
    {Action::kFreeze, ' ', "Freeze or resume"},
    {Action::kStep, '.', "One frame or page on"},
    {Action::kPageBack, ',', "One page back"},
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

inline char key_of(Action action) {
  return std::ranges::find(kKeys, action, &KeyBinding::action)->key;
}

// Such as "Save a snapshot  (S)".
inline std::string tooltip_of(Action action) {
  const KeyBinding& binding = *std::ranges::find(kKeys, action, &KeyBinding::action);
  return std::string(binding.description) + "  (" + key_name(binding.key) + ')';
}

struct ModeChoice {
  Mode mode;
  Action action;
  std::string_view title;
  std::string_view promise;
};

// From the one that tells the least.
inline constexpr std::array<ModeChoice, 3> kModeChoices = {{
    {Mode::kCheck, Action::kCheck, "Check", "Tell me whether I have gone wrong, but no answers"},
    {Mode::kHint, Action::kHint, "Hint", "Help me to the next digit, a little at a time"},
    {Mode::kSolution, Action::kSolution, "Solution", "Fill in the whole puzzle"},
}};

}  // namespace lens::ui
