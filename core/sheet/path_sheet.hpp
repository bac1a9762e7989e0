#pragma once

#include "coach/coach.hpp"
#include "puzzle/stated_puzzle.hpp"
#include "puzzle/words.hpp"

namespace lens {

struct ExplainedPuzzle {
  Heading heading;
  Puzzle puzzle;
  Marks marks;  // what to draw of it
  Explanation explanation;
  std::vector<ClueWord> clue_words;  // for its rules
};

// The bytes of a vector PDF. Each puzzle starts a page, and its steps follow beside their pictures.
std::string path_pdf(const std::vector<ExplainedPuzzle>& puzzles);

}  // namespace lens
