#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "overlay/disclosure.hpp"

namespace lens::ui {

enum class Action {
  kSolution,
  kJustPlay,
  kCheck,
  kHint,
  kHintBack,
  kHintSkip,
  kCandidates,
  kAcceptGuess,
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
  kRedo,
  kPlay,
  kTimer,
  kPause,
  kOriginal,
  kHome,
  kLibrary,
  kOpenFile,
  kEmptyBoard,
  kSavePuzzle,
  kOpenFolder,
  kZoomIn,
  kZoomOut,
  kPlaceGrid,
  kFullscreen,
  kHelp,
  kQuit
};

struct KeyBinding {
  Action action;
  char key;
  std::string_view description;
  bool needs_control = false;
  bool needs_panels = false;  // so the basic window lacks it
};

// For both windows. The debug overlays' keys are in overlay/layers.hpp.
inline constexpr auto kKeys = std::to_array<KeyBinding>({
    {Action::kSolution, 'o', "Solution; on the board, press it twice"},
    {Action::kJustPlay, 'j', "Play, and be told nothing"},
    {Action::kCheck, 'k', "Check; again to be told more"},
    {Action::kHint, 'h', "Hint; again to be told more"},
    {Action::kHintBack, '[', "Back one stage of the hint"},
    {Action::kHintSkip, ']', "Skip to the end of a long step"},
    {Action::kCandidates, 'n', "Candidates in the empty cells"},
    {Action::kAcceptGuess, 'y', "Yes, the guessed rules are right"},
    {Action::kReveal, 'w', "Reveal the selected cell", false, true},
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
    {Action::kBoard, 'b', "Show or hide the side panel", false, true},
    {Action::kPlay, 'p', "Play on the board, or go back", false, true},
    {Action::kTimer, 't', "Show or hide the timer", false, true},
    {Action::kZoomIn, '+', "Zoom in", false, true},
    {Action::kZoomOut, '-', "Zoom out", false, true},
    {Action::kPlaceGrid, 'g', "Place a grid that was not found", false, true},
    {Action::kUndo, 'z', "Undo; also U", true, true},
    {Action::kRedo, 'y', "Redo; also Ctrl+Shift+Z", true, true},
    {Action::kPause, 'p', "Pause, which hides the grid", true, true},
    {Action::kOriginal, 'd', "The page's own picture, or a clean board", true, true},
    {Action::kHome, 'h', "Home", true, true},
    {Action::kLibrary, 'l', "The library", true, true},
    {Action::kOpenFile, 'o', "Open a file", true, true},
    {Action::kEmptyBoard, 'n', "An empty board", true, true},
    {Action::kSavePuzzle, 's', "Save the puzzle as text", true, true},
    {Action::kOpenFolder, 'e', "Open the last saved file's folder", true, true},
    {Action::kFullscreen, 'f', "Full screen"},
    {Action::kHelp, '?', "List the keys"},
    {Action::kQuit, 'q', "Quit"},
});

inline std::string key_name(char key) {
  return key == ' ' ? "Space" : std::string(1, static_cast<char>(std::toupper(key)));
}

inline const KeyBinding& binding_of(Action action) {
  return *std::ranges::find(kKeys, action, &KeyBinding::action);
}

// Such as "S" or "Ctrl+O".
inline std::string keys_of(Action action) {
  return (binding_of(action).needs_control ? "Ctrl+" : "") + key_name(binding_of(action).key);
}

// Such as "Save a snapshot  (S)".
inline std::string tooltip_of(Action action) {
  return std::string(binding_of(action).description) + "  (" + keys_of(action) + ')';
}

// `key` is in lower case. A few actions have a second one.
inline std::optional<Action> action_of(char key, bool with_control) {
  for (const KeyBinding& binding : kKeys) {
    if (binding.key == key && binding.needs_control == with_control) return binding.action;
  }
  if (with_control) return std::nullopt;
  if (key == '=') return Action::kZoomIn;
  if (key == 'u') return Action::kUndo;
  return key == 'x' ? std::optional(Action::kReveal) : std::nullopt;
}

struct ModeChoice {
  Mode mode;
  Action action;
  std::string_view title;
  std::string_view promise;
};

// From the one that tells the least.
inline constexpr std::array<ModeChoice, 4> kModeChoices = {{
    {Mode::kPlay, Action::kJustPlay, "Play", "Tell me nothing until I ask"},
    {Mode::kCheck, Action::kCheck, "Check", "Tell me whether I have gone wrong, but no answers"},
    {Mode::kHint, Action::kHint, "Hint", "Help me to the next digit, a little at a time"},
    {Mode::kSolution, Action::kSolution, "Solution", "Fill in the whole puzzle"},
}};

}  // namespace lens::ui
