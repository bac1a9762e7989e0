#pragma once

#include "puzzle/play.hpp"

// SudokuPad takes every full-size digit in a link for a given, or drops it. So a link shows the player's
// digit as a lone centre mark, and names it as an entry in a field that SudokuPad passes over.
namespace lens {

// Each entry takes the place of its cell's notes, which it hides anyway.
inline Play with_entries_as_marks(Play play) {
  for (auto* notes : {&play.centre_notes, &play.corner_notes})
    notes->resize(std::max(notes->size(), play.entries.size()));
  for (std::size_t cell = 0; cell < play.entries.size(); ++cell) {
    if (play.entries[cell] == 0) continue;
    play.centre_notes[cell] = just(play.entries[cell]);
    play.corner_notes[cell] = 0;
  }
  return play;
}

// The way back. `play` has notes for every cell.
inline void drop_marks_of_entries(Play& play) {
  for (std::size_t cell = 0; cell < play.entries.size(); ++cell) {
    if (play.entries[cell] != 0 && play.centre_notes[cell] == just(play.entries[cell]))
      play.centre_notes[cell] = 0;
  }
}

}  // namespace lens
