#pragma once

#include "pipeline/snapshot.hpp"
#include "solve/generator.hpp"

namespace lens::test {

// A solved page as the pipeline would know it, made without a picture.
inline PageReading known_reading(const Layout& layout, const Puzzle& puzzle, Board entries = {}) {
  entries.resize(layout.cell_count());
  PageReading reading;
  reading.rules = std::make_shared<const Rules>(layout);
  reading.verdict = {.status = Status::kSolved, .givens = puzzle.givens, .solution = puzzle.solution};
  reading.entries = reading.entries_as_read = entries;
  reading.cells.resize(entries.size());
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (entries[cell] != 0 && entries[cell] != puzzle.solution[cell]) reading.mistakes.push_back(cell);
  }
  return reading;
}

inline GridView view_of(PageReading reading, int page_id = 1) {
  return {
      .page_id = page_id, .reading = std::make_shared<const PageReading>(std::move(reading)), .opacity = 1};
}

// No givens, and values that run through the symbols cell by cell: enough to draw or edit, not to solve.
inline Puzzle blank_puzzle(int size) {
  Puzzle puzzle{Board(size * size), {}};
  for (int cell = 0; cell < size * size; ++cell) puzzle.solution.push_back(cell % size + 1);
  return puzzle;
}

}  // namespace lens::test
