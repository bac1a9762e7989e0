#pragma once

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/staging.hpp"

namespace lens::test {

// A puzzle with every other empty cell written in, one of them wrongly.
struct HalfDone {
  GeneratedPuzzle puzzle = synth::make_puzzle_page(1).puzzle;
  Board entries = Board(puzzle.givens.size());
  int wrong_cell = -1;

  HalfDone() {
    bool is_written = false;
    for (int cell = 0; cell < std::ssize(entries); ++cell) {
      if (puzzle.givens[cell] != 0) continue;
      is_written = !is_written;
      if (is_written) entries[cell] = puzzle.solution[cell];
      if (is_written && wrong_cell < 0 && entries[cell] != 3) wrong_cell = cell;
    }
    entries[wrong_cell] = 3;
  }

  [[nodiscard]] Frame photo() const {
    return photograph({{print({.givens = puzzle.givens, .entries = entries}), kHeldUp}});
  }
  void save(const std::string& file) const { write_file(file, encode_picture(photo().colour, file)); }
};

}  // namespace lens::test
