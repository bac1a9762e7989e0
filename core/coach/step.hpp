#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lens {

struct Candidate {
  int cell = 0;
  int value = 0;

  auto operator<=>(const Candidate&) const = default;
};

// Strong: at least one end is true. Weak: at most one is.
struct Link {
  Candidate from;
  Candidate to;
  bool strong = false;
};

// One deduction, with all that is needed to tell it bit by bit.
struct Step {
  std::string technique;  // such as "XY-Wing"
  float rating = 0;       // on Sudoku Explainer's scale
  bool is_trial = false;  // it supposes a digit, and follows that through more than two clues or houses

  std::string where;      // a sentence that only says where to look
  std::vector<int> area;  // the cells that `where` speaks of

  std::string reasoning;  // one or two plain sentences, which do not name the placed digit
  std::vector<int> cells;
  std::vector<Candidate> candidates;
  std::vector<Link> links;
  std::vector<Candidate> eliminations;

  // A single, once this step's eliminations and the earlier ones are made.
  std::optional<Candidate> placement;
  std::string conclusion;  // such as "r1c3 is 4."; empty without a placement
};

}  // namespace lens
