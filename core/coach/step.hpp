#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/value_set.hpp"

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

// Cells that an argument takes together.
struct Share {
  std::vector<int> cells;
  std::string label;           // a few ASCII characters, such as "sum 12" or "min 7"; may be empty
  bool is_other_side = false;  // of an equation
};

// One moment of an argument that is walked through.
struct Move {
  std::string text;
  std::vector<int> area;  // the house or the clue that it goes by
  std::vector<Share> shares;
  std::vector<Candidate> supposed;  // what the supposition has left in cells so far
  std::vector<Candidate> lost;      // to the supposition, as far as this move needs them
  bool shows_step = false;          // the step's own pattern and eliminations are drawn
};

// All that a step rests on, beside the placed digits and that cells which see each other differ.
struct Citation {
  // The house, by its index in Constraints::houses, has each of `values`.
  struct House {
    int index = 0;
    ValueSet values = 0;
    int times = 0;  // that it counts in an equation; negative if it is taken away
  };
  // By its index in Constraints::list.
  struct Clue {
    int index = 0;
    int times = 0;  // likewise, for a sum

    bool operator==(const Clue&) const = default;
  };
  // Cells of an equation, with their weights, whose least total is taken by itself.
  struct Part {
    std::vector<std::pair<int, int>> terms;
    std::vector<int> clues;
  };

  std::vector<int> cells;  // each of which holds one of its candidates
  std::vector<House> houses;
  std::vector<Clue> clues;
  std::vector<Part> parts;
  ValueSet counted = 0;        // the digits that its equation counts; none if it adds all digits up
  std::vector<int> rectangle;  // which must not hold just two digits, as the solution is the only one
};

// One deduction, with all that is needed to tell it bit by bit.
struct Step {
  std::string technique;       // such as "XY-Wing"
  float rating = 0;            // on Sudoku Explainer's scale
  bool is_trial = false;       // it supposes a digit, and follows that through more than two clues or houses
  bool wants_example = false;  // its words leave much to work out, so a hint goes through one elimination
  bool wants_grounds = false;  // its words only say what every filling has in common; see grounds.hpp

  std::string where;      // a sentence that only says where to look
  std::vector<int> area;  // the cells that `where` speaks of

  std::string reasoning;  // plain sentences, which do not name the placed digit
  std::vector<int> cells;
  std::vector<Candidate> candidates;
  std::vector<Link> links;
  std::vector<Share> shares;
  std::vector<Move> moves;  // if there are any, they tell it in the place of `reasoning`
  Citation cited;
  std::vector<Candidate> eliminations;

  // A single, once this step's eliminations and the earlier ones are made.
  std::optional<Candidate> placement;
  std::string conclusion;  // such as "r1c3 is 4."; empty without a placement

  [[nodiscard]] std::string text() const { return placement ? reasoning + ' ' + conclusion : reasoning; }
};

}  // namespace lens
