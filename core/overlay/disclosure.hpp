#pragma once

#include <array>
#include <optional>
#include <set>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace lens {

enum class Mode { kSolution, kCheck, kHint, kPlay };

// By Mode; for --mode and the settings file.
inline constexpr std::array<std::string_view, 4> kModeNames = {"solution", "check", "hint", "play"};

inline std::optional<Mode> mode_named(std::string_view name) {
  for (const Mode mode : {Mode::kSolution, Mode::kCheck, Mode::kHint, Mode::kPlay}) {
    if (kModeNames[static_cast<std::size_t>(mode)] == name) return mode;
  }
  return std::nullopt;
}

// What a player has asked for in Play. Each tells more than the one before.
enum class Rung { kNothing, kWhether, kHowMany, kWhich, kHint };

// What the user has asked to be told. Requests name what they were made for, so that none carries over to
// another puzzle or to the next hint, not even for a frame.
struct Disclosure {
  struct Requests {
    Board puzzle;            // its solution, which tells it from any other
    bool rings = false;      // Check: around the mistakes
    std::set<int> revealed;  // cells
    Board givens;            // these two as they were when `hint_stage` or `rung` was asked for
    Board entries;
    int hint_stage = 0;
    Rung rung = Rung::kNothing;
    std::vector<ValueSet> notes;  // likewise, for a rung below the hint

    bool operator==(const Requests&) const = default;
  };

  std::optional<Mode> mode = Mode::kSolution;  // none until the user has chosen: nothing is told
  bool candidates = false;                     // in Hint only: in every empty cell
  Requests requests;
  // For files, where nobody can press a key: mistakes are ringed, and a hint is told up to `hint_stage`, by
  // default its first pattern.
  bool unattended = false;
  std::optional<int> hint_stage;

  bool operator==(const Disclosure&) const = default;
};

}  // namespace lens
