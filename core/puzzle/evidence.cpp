#include "puzzle/evidence.hpp"

#include <algorithm>

namespace lens {

GivenOdds certain_given(int value, int size) {
  GivenOdds odds(size + 1);
  odds[value] = 1;
  return odds;
}

Evidence evidence_of(const StatedPuzzle& stated, const ToldRules& told) {
  Evidence evidence{.layout = stated.puzzle.layout,
                    .givens = {{}},
                    .heading = stated.heading,
                    .told = told,
                    .unknown_keys = stated.unknown_keys,
                    .names_rules = stated.names_rules,
                    .is_unconfirmed = stated.is_unconfirmed,
                    .setters_solution = stated.setters_solution};
  evidence.givens[0].odds.reserve(stated.puzzle.givens.size());
  for (const int given : stated.puzzle.givens)
    evidence.givens[0].odds.push_back(certain_given(given, evidence.layout.size()));
  if (!stated.drawing.empty()) evidence.marks.push_back({.options = {{stated.drawing}}});
  return evidence;
}

Board likeliest_givens(const std::vector<GivenOdds>& odds) {
  Board givens;
  givens.reserve(odds.size());
  for (const GivenOdds& cell : odds) givens.push_back(std::ranges::max_element(cell) - cell.begin());
  return givens;
}

Marks likeliest_marks(const std::vector<MarkChoice>& choices) {
  Marks marks;
  for (const MarkChoice& choice : choices)
    std::ranges::copy(choice.options[0].marks, std::back_inserter(marks));
  return marks;
}

}  // namespace lens
