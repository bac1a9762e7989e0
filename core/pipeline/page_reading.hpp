#pragma once

#include <algorithm>
#include <memory>

#include "judge/verdict.hpp"
#include "pipeline/digit_source.hpp"
#include "puzzle/corrections.hpp"
#include "puzzle/stated_puzzle.hpp"

namespace lens {

// The player's digits. Lists of cells are in order.
struct Entries {
  Board values;
  Board as_read;                // before the user's corrections
  std::vector<Cell> illegible;  // with an entry that cannot be read; 0 in `values`
  std::vector<Cell> mistakes;
  std::vector<Cell> covered;         // givens under the fog. To the player they are empty cells
  std::map<Cell, int> broken_rules;  // for the mistakes that plainly break one: its index
  std::vector<Cell> inked;           // that show a full-size symbol, whatever the user has said of them
  std::vector<ValueSet> notes;       // by cell, or empty
  std::vector<Cell> full_notes;      // whose notes are surely all the candidates that the player has left
  std::vector<Cell> lost_notes;      // those of them that lack the right digit
};

// How a page read when it was last judged. A long search is not repeated while it reads the same.
struct LastJudged {
  Board givens;
  std::vector<CaptionText> captions;
  std::size_t confirmed_sentences = 0;
  int views = 0;
};

// All that is known about one page. Never changed once shared; each job makes a new one.
struct PageReading {
  std::shared_ptr<const StatedPuzzle> stated;  // for a puzzle that came as text, of which nothing is `seen`
  Sightings seen;
  Corrections corrections;  // as they were when it was judged
  Verdict verdict;
  std::string reason;  // unless solved: why, and what would help
  Entries entries;
  DigitSource digits;  // that the verdict's givens are from
  LastJudged last_judged;
  std::shared_ptr<const Evidence> evidence;  // only with ReadingOptions::keeps_evidence

  [[nodiscard]] const Layout& layout() const { return verdict.puzzle.layout; }
  [[nodiscard]] const Board& givens() const { return verdict.puzzle.givens; }
  [[nodiscard]] bool looks_open(Cell cell) const {
    return givens()[cell] == 0 || std::ranges::binary_search(entries.covered, cell);
  }
  [[nodiscard]] bool solved() const { return verdict.status == Status::kSolved; }
};

// One character per cell: '.' for no entry, and '?' for one that cannot be read.
inline std::string entries_text(const PageReading& reading) {
  std::string text = to_text(reading.entries.values, reading.layout().alphabet);
  for (const Cell cell : reading.entries.illegible) text[cell] = '?';
  return text;
}

using SharedReading = std::shared_ptr<const PageReading>;

}  // namespace lens
