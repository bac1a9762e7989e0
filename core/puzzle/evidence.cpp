#include "puzzle/evidence.hpp"

#include <algorithm>

namespace lens {

GivenOdds certain_given(int value, int size) {
  GivenOdds odds(size + 1);
  odds[value] = 1;
  return odds;
}

Evidence evidence_of(const Puzzle& puzzle) {
  Evidence evidence{.layout = puzzle.layout};
  for (const int given : puzzle.givens) evidence.givens.push_back(certain_given(given, puzzle.layout.size()));
  return evidence;
}

Board likeliest_givens(const std::vector<GivenOdds>& odds) {
  Board givens;
  for (const GivenOdds& cell : odds) givens.push_back(std::ranges::max_element(cell) - cell.begin());
  return givens;
}

}  // namespace lens
