#pragma once

#include <limits>

#include "puzzle/ink_map.hpp"
#include "puzzle/stated_puzzle.hpp"
#include "puzzle/told.hpp"

// All that is known of a puzzle before anyone has tried to solve it. A cost is the natural logarithm of how
// much less likely a reading is than the likeliest one.
namespace lens {

// For one cell, the probability that its given is none (index 0) or each value. A hidden cell has the odds of
// any cell.
using GivenOdds = std::vector<float>;

// One way to see a page's givens: with some digits put down to the player, or in a restored picture.
struct GivensOption {
  std::vector<GivenOdds> odds;
  float cost = 0;
  bool is_restored = false;  // so that it may show what is not there

  bool operator==(const GivensOption&) const = default;
};

struct ShapeOption {
  Shape shape;
  float cost = 0;

  bool operator==(const ShapeOption&) const = default;
};

// Some marks that can be read in several ways.
struct MarkChoice {
  struct Option {
    Marks marks;
    float cost = 0;

    bool operator==(const Option&) const = default;
  };

  std::vector<Option> options;  // at least one, and the first costs nothing
  std::vector<Cell> doubtful;   // where to look if none is trusted, in order
  // Of the likeliest way that the reader has had to leave out.
  float unlisted_cost = std::numeric_limits<float>::max();
  std::vector<Cell> mended;  // the first cells of clues whose first option is not as they look

  bool operator==(const MarkChoice&) const = default;
};

// A heading, a rules text or a line of a legend, as it was read from a picture.
struct CaptionText {
  std::string text;
  bool is_legible = true;  // if not, `text` is garbled or empty

  bool operator==(const CaptionText&) const = default;
};

// What only a picture has.
struct PictureEvidence {
  std::vector<ShapeOption> other_shapes;
  InkMap ink;
  std::vector<CaptionText> captions;

  bool is_examined = false;          // its drawing, ink and captions have been read
  bool is_shape_assumed = false;     // nothing shows the regions
  bool has_foreign_symbols = false;  // digits that the shape has no room for
  bool has_unread_marks = false;     // the cell networks see more than digits and cages
  bool is_dark_theme = false;        // so that it is open which dots are the white ones
  bool is_view_poor = false;         // blurred, or with a finger in it, so that blots pass for marks
  bool may_be_misplaced = false;     // the mesh may not sit on the grid's own lines
  bool shares_boxes = false;         // with another grid, whose digits it may need

  bool operator==(const PictureEvidence&) const = default;
};

struct Evidence {
  // The likeliest shape, the alphabet, and those rules that are stated rather than drawn.
  Layout layout;
  std::vector<GivensOption> givens;  // at least one; the first is shown while none is trusted
  std::vector<MarkChoice> marks;
  std::optional<PictureEvidence> picture;

  Heading heading;
  ToldRules told;
  std::vector<std::string> confirmed_sentences;  // that the user has said change no rule
  bool is_being_edited = false;                  // the layout is the user's own
  // These four are as in StatedPuzzle.
  std::vector<std::string> unknown_keys;
  bool names_rules = false;
  bool is_unconfirmed = false;
  Board setters_solution;

  bool operator==(const Evidence&) const = default;
};

GivenOdds certain_given(int value, int size);

// It leaves no doubt about what is printed.
Evidence evidence_of(const StatedPuzzle& stated, const ToldRules& told = {});

// The first choice in every cell.
Board likeliest_givens(const std::vector<GivenOdds>& odds);

// The first option of every choice.
Marks likeliest_marks(const std::vector<MarkChoice>& choices);

}  // namespace lens
