#pragma once

#include "puzzle/stated_puzzle.hpp"

// What has been seen of a puzzle, before anyone has tried to solve it. A cost is the natural logarithm of how
// much less likely a reading is than the likeliest one.
namespace lens {

// For one cell, the probability that its given is none (index 0) or each value. A hidden cell has the odds of
// any cell.
using GivenOdds = std::vector<float>;

// Some marks that can be read in several ways.
struct MarkChoice {
  struct Option {
    Marks marks;
    float cost = 0;
  };

  Marks at_first_sight;  // shown while no option is trusted
  // The ways that make sense as a whole, the cheapest first. With none, there can be no answer.
  std::vector<Option> options;
  std::vector<Cell> doubtful;  // where to blame if none is trusted, in order
};

// What the user says of rules that a page does not show.
struct ToldRules {
  // Every kind that applies beyond the shape, and so empty for a classic. Not set if the user has not said.
  std::optional<std::vector<const RuleKind*>> kinds;
  std::string text;  // in the setter's words

  bool operator==(const ToldRules&) const = default;
};

struct Evidence {
  // The shape, the alphabet, and those rules that are stated rather than drawn.
  Layout layout;
  std::vector<GivenOdds> givens;
  std::vector<MarkChoice> marks;
  Marks decoration;  // marks that may mean nothing at all, such as shading

  Heading heading;
  std::string nearby_text;  // read from a picture, so that it may be garbled, cut off, or about anything
  ToldRules told;
  std::vector<std::string> unknown_keys;  // as in StatedPuzzle
  bool names_rules = false;               // likewise

  bool is_shape_assumed = false;     // nothing shows the regions
  bool has_foreign_symbols = false;  // digits that the shape has no room for
  bool has_unread_marks = false;     // something more is drawn, and could not be made out
};

GivenOdds certain_given(int value, int size);

// It leaves no doubt about what is printed.
Evidence evidence_of(const Puzzle& puzzle);

// The first choice in every cell.
Board likeliest_givens(const std::vector<GivenOdds>& odds);

}  // namespace lens
