#pragma once

#include "puzzle/puzzle.hpp"

namespace lens {

// The words that come with a puzzle, in UTF-8. Any may be empty.
struct Heading {
  std::string title;
  std::string author;
  std::string rules_text;

  bool operator==(const Heading&) const = default;
};

// The player's work. Each list is empty, or has an item for every cell.
struct Play {
  Board entries;
  std::vector<ValueSet> centre_notes;
  std::vector<ValueSet> corner_notes;

  // Of both kinds.
  [[nodiscard]] ValueSet notes_in(Cell cell) const {
    return (centre_notes.empty() ? 0 : centre_notes[cell]) | (corner_notes.empty() ? 0 : corner_notes[cell]);
  }
  bool operator==(const Play&) const = default;
};

// A puzzle as a text or a link gives it. Nothing in it is blurred, but what it means may be open.
struct StatedPuzzle {
  Puzzle puzzle;  // with the rules that its format names
  Heading heading;
  Play play;
  Marks drawing;                          // what is only drawn
  std::vector<std::string> unknown_keys;  // of the format, which may stand for rules
  // Whether its format names rules at all. If not, they are to be worked out from the drawing and the words.
  bool names_rules = true;

  bool operator==(const StatedPuzzle&) const = default;
};

}  // namespace lens
