#pragma once

#include "pipeline/snapshot.hpp"
#include "solve/generator.hpp"

namespace lens::test {

// A solved page as the pipeline would know it, made without a picture.
inline PageReading known_reading(const Layout& layout, const GeneratedPuzzle& puzzle, Board entries = {}) {
  entries.resize(layout.cell_count());
  PageReading reading;
  reading.verdict = {
      .status = Status::kSolved, .puzzle = {layout, puzzle.givens}, .solution = puzzle.solution};
  reading.entries.values = reading.entries.as_read = entries;
  reading.seen.cells.resize(entries.size());
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (entries[cell] != 0 && entries[cell] != puzzle.solution[cell])
      reading.entries.mistakes.push_back(cell);
  }
  return reading;
}

inline GridView view_of(PageReading reading, int page_id = 1) {
  return {
      .page_id = page_id, .reading = std::make_shared<const PageReading>(std::move(reading)), .opacity = 1};
}

// No givens, and values that run through the symbols cell by cell: enough to draw or edit, not to solve.
inline GeneratedPuzzle blank_puzzle(int size) {
  GeneratedPuzzle puzzle{{.givens = Board(size * size)}};
  for (int cell = 0; cell < size * size; ++cell) puzzle.solution.push_back(cell % size + 1);
  return puzzle;
}

}  // namespace lens::test
