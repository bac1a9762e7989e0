#pragma once

#include "judge/options.hpp"
#include "puzzle/evidence.hpp"
#include "read/grid_reader.hpp"
#include "read/marks/options.hpp"

namespace lens {

// For adding a view to the earlier ones.
struct NewViewOptions {
  // Two views contradict each other in a cell if each gives its reading this probability, or its sum these
  // log odds. Lower notices a turned page sooner, and throws good views away over a misread.
  float sure_symbol = 0.995F;
  float sure_sum = 6;
  // This many contradictions show another page.
  int contradictions_of_another_page = 3;
  // A view with this share of the quality of a cell's best one may overrule the earlier ones.
  float good_view_share = 0.5F;
  // The share of their weight that earlier views keep in a cell that has been written in. Higher is slower to
  // follow the pencil, and steadier.
  float weight_kept_after_writing = 0.05F;
};

// A crease can make print look written. Taking such a digit for a given invents nothing, so it is cheap.
struct CreasedPrintOptions {
  float min_printed_chance = 0.03F;  // lower lets more of the player's digits pass for givens
  float odds_against_empty = 0.25F;  // what that reading is raised to
};

struct EntryOptions {
  // Probabilities that a cell holds handwriting: from which it may be an entry; from which it is reported as
  // illegible if it cannot be read; from which it may be called a mistake; and from which even faint ink
  // counts. Lower misses fewer entries, and takes more notes and erasures for them.
  float written = 0.5F;
  float written_if_illegible = 0.75F;
  float written_if_wrong = 0.9F;
  float plainly_written = 0.99F;
  // What an eraser leaves has less than this share of the ink of the player's usual digit.
  float faintest_ink_share = 0.35F;
  // The shares of the chance of handwriting that a digit needs: without a solution, as the right one, and as
  // a wrong one. Lower reads more entries, some wrongly.
  float share_by_sight = 0.8F;
  float share_if_right = 0.2F;
  float share_if_wrong = 0.5F;
  // How many times likelier than the right digit another must look. Below the first it is a tie, which the
  // solution settles; from the second on it is a mistake; in between it is illegible. Far fewer entries are
  // wrong than right, so calling one wrong takes strong evidence.
  float tie_below = 4;
  float mistake_from = 80;
  // Without one entry of this probability, nobody has written on the page, and doubtful marks are smudges.
  float clear_entry = 0.95F;
};

// Below these, the view is blamed for a page that is not solved. They change only the advice.
struct AdviceOptions {
  float min_cell_px = 20;
  float min_cell_px_for_sums = 42;
  float min_paper_level = 55;   // grey level
  float min_contrast = 18;      // grey levels
  float min_sharpness = 0.27F;  // as CutCells measures it
  // Paper above this grey level, and this many levels above the page's usual, is glare.
  float glare_level = 240;
  float glare_lead = 12;
  // A missing line means that something is in the way only if this share of the lines is seen.
  float clear_line_share = 0.7F;
};

struct ReadingOptions {
  ToldRules told;  // for every page
  ReaderOptions cells;
  NewViewOptions new_view;
  MarkOptions marks;
  CreasedPrintOptions creased_print;
  JudgeOptions judge;
  EntryOptions entries;
  AdviceOptions advice;
};

}  // namespace lens
