#pragma once

#include <stdexcept>

#include "puzzle/corrections.hpp"
#include "puzzle/stated_puzzle.hpp"

namespace lens {

// How often the player has asked for each.
struct HelpUsed {
  int checks = 0;
  int hints = 0;
  int cells = 0;
  int solutions = 0;

  bool operator==(const HelpUsed&) const = default;
};

inline constexpr std::array kKindsOfHelp = {&HelpUsed::checks, &HelpUsed::hints, &HelpUsed::cells,
                                            &HelpUsed::solutions};

// All that the library keeps of a puzzle, but for its picture.
struct SavedPuzzle {
  StatedPuzzle stated;  // what to open it from; its play is what was written on the page
  Corrections corrections;
  Puzzle puzzle;   // as it was last judged
  Board solution;  // empty unless it was solved
  std::optional<float> rating;
  int seconds = 0;     // played
  std::string source;  // such as a file's name; may be empty
  History history;
  HelpUsed help;
  std::string own_name;    // that the user has given it; may be empty
  int picture_margin = 0;  // in cells, around the grid in its picture

  [[nodiscard]] Play play() const { return played(stated.play, corrections, puzzle.givens); }
  // As it is passed on, without the player's work and with it.
  [[nodiscard]] StatedPuzzle unplayed() const;
  [[nodiscard]] StatedPuzzle as_played() const;
  // The user's name for it, its title, or else its source; may be empty.
  [[nodiscard]] const std::string& name() const {
    if (!own_name.empty()) return own_name;
    return stated.heading.title.empty() ? source : stated.heading.title;
  }

  bool operator==(const SavedPuzzle&) const = default;
};

// What a puzzle is recognised by. Either is empty if it tells too little.
struct PuzzleKeys {
  std::string solved;   // however its clues were read
  std::string as_read;  // before any correction, for a page that is misread in the same way again

  bool operator==(const PuzzleKeys&) const = default;
};

std::string solved_key(const Board& givens, const Board& solution);
std::string as_read_key(const StatedPuzzle& stated);

struct DamagedRecord : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// JSON, as docs/library.md describes it.
std::string to_record(const SavedPuzzle& saved);
std::optional<SavedPuzzle> from_record_if_sound(std::string_view record);
// Throws DamagedRecord.
SavedPuzzle from_record(std::string_view record);

}  // namespace lens
