#pragma once

#include <array>
#include <map>
#include <memory>

#include "puzzle/play.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/told.hpp"

namespace lens {

// A stroke of the player's pen: from a cell's middle to its neighbour's, or along the side between the two.
struct PenStroke {
  Place step;
  bool is_border = false;

  bool operator==(const PenStroke&) const = default;
};

// Those that a cell keeps. The others are its neighbours'.
inline constexpr std::array<PenStroke, 6> kPenStrokes = {
    {{{0, 1}}, {{1, 0}}, {{1, 1}}, {{1, -1}}, {{0, 1}, true}, {{1, 0}, true}}};

// What the user has typed into a cell besides a digit. It adds to the notes that are written there.
struct Jotting {
  ValueSet centre = 0;
  ValueSet corner = 0;
  ValueSet colours = 0;
  ValueSet struck = 0;  // written notes that the user has taken away
  unsigned pen = 0;     // a bit for each of kPenStrokes

  bool operator==(const Jotting&) const = default;
};

// The user's word on a puzzle.
struct Corrections {
  std::map<Cell, int> givens;    // its given, or 0 for none
  std::map<Cell, int> entries;   // what the player has put there, or 0 for nothing
  std::optional<Layout> layout;  // in place of the original one; its regions may be uneven
  std::map<Cell, Jotting> jottings;
  ToldRules told;

  bool operator==(const Corrections&) const = default;
  [[nodiscard]] bool empty() const { return *this == Corrections{}; }
  // Whether both make the same puzzle, however it is played.
  [[nodiscard]] bool has_same_clues(const Corrections& other) const {
    return givens == other.givens && layout == other.layout && told == other.told;
  }
};

// What undo and redo lead to. The steps are shared, and never changed.
struct History {
  using Steps = std::vector<std::shared_ptr<const Corrections>>;

  Steps past;    // the oldest first
  Steps undone;  // the next to be redone last

  bool operator==(const History& other) const;
};

Puzzle corrected(Puzzle puzzle, const Corrections& corrections);

// What is written together with what was typed. Every list has an item for each cell.
Play played(Play written, const Corrections& corrections, const Board& givens);

// `theirs` with the changes that lead from `base` to `ours`.
Corrections merged(const Corrections& base, Corrections theirs, const Corrections& ours);

}  // namespace lens
