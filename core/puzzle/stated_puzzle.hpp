#pragma once

#include "puzzle/fog.hpp"
#include "puzzle/play.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

// The words that come with a puzzle, in UTF-8. Any may be empty.
struct Heading {
  std::string title;
  std::string author;
  std::string rules_text;

  bool operator==(const Heading&) const = default;
};

// Puts the title and the author on one line each, of at most 200 characters.
void tidy(Heading& heading);

// A puzzle as a text or a link gives it. Nothing in it is blurred, but what it means may be open.
struct StatedPuzzle {
  Puzzle puzzle;  // with the rules that its format names
  Heading heading;
  Play play;
  Marks drawing;                          // what is only drawn
  std::vector<std::string> unknown_keys;  // of the format, which may stand for rules
  // Whether its format names rules at all. If not, they are to be worked out from the drawing and the words.
  bool names_rules = true;
  bool is_unconfirmed = false;  // it is a picture's reading that was not trusted
  Board setters_solution;       // empty if it has none; 0 in a cell that the setter leaves unchecked
  std::optional<Fog> fog;

  // Whether something would be lost if only its rules and givens were passed on.
  [[nodiscard]] bool has_more_than_rules() const { return !drawing.empty() || fog; }
  bool operator==(const StatedPuzzle&) const = default;
};

// What is passed on of a puzzle that came as `stated` and was judged to be `judged`: the setter's own
// drawing, words and fog. It holds `solution` only for fog, which cannot lift without it. It has no play.
StatedPuzzle to_pass_on(const StatedPuzzle& stated, const Puzzle& judged, const Board& solution);

}  // namespace lens
