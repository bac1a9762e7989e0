#pragma once

#include "judge/options.hpp"
#include "puzzle/evidence.hpp"
#include "read/digits/notes.hpp"
#include "read/drawing/options.hpp"
#include "read/grid_reader.hpp"
#include "read/marks/options.hpp"
#include "vision/text_blocks.hpp"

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
  // Views of a cell differ if one hides this much more of it, and then only the clearer ones count.
  float clear_share = 0.08F;
  // The share of their weight that earlier views keep in a cell that has been written in. Higher is slower to
  // follow the pencil, and steadier.
  float weight_kept_after_writing = 0.05F;
};

// For turning what a cell looks like into the odds of its given.
struct GivenOptions {
  // A crease can make print look written. Where nothing else could explain a missing given, a written digit
  // with this chance of print has that raised to these odds. Lower lets more of the player's digits pass.
  float min_creased_chance = 0.03F;
  float creased_odds = 0.25F;
  // The costs of a partly hidden cell's readings are divided by 1 plus this times the hidden share. Higher
  // distrusts the network sooner.
  float doubt_per_hidden_share = 14;
  // Below this share, a cell that looks empty is doubted less than that.
  float hides_a_whole_digit = 0.4F;
  // Where some cell is wholly hidden, a digit that is hidden by this share and less likely than this counts
  // as unseen: it may be the player's, and stand in for the givens that are out of sight.
  float may_be_entry_from = 0.12F;
  float clear_though_hidden = 0.85F;
  // From this share on, no digit costs more than `unseen_given_cost`.
  float wholly_hidden = 0.5F;
  float unseen_given_cost = 2.5F;
  // The chance from which a cell plainly holds handwriting.
  float plainly_written = 0.95F;
  // The network sees one cell. On a page without plain handwriting, a digit is this much less likely to be
  // the player's than it says.
  float lone_entry_odds = 0.12F;
  // From this many drawn marks on, a page may need few givens or none.
  int marks_of_a_variant = 3;
  // For a restored picture against the camera's own, and for digits of two looks all being givens.
  float restoration_cost = 1;
  float mixed_digits_cost = 0.1F;
  // For all digits being givens, though all are coloured. It is above a rival's margin, so that a player's
  // slip casts no doubt.
  float coloured_givens_cost = 7.5F;
};

struct CaptionOptions {
  TextBlockOptions blocks;
  // Tesseract's confidence, in percent, from which a block is legible. A short one may be icons, so it needs
  // more, and is otherwise passed over.
  int least_confidence = 55;
  int least_confidence_if_short = 75;
  // The words are read again in a view that is this many times as large or as sharp.
  float better_view_factor = 1.5F;
};

// When to spend time on more evidence. None of these can make an answer wrong.
struct EffortOptions {
  // An unsolved page with this share of givens, this many of its cells in doubt and no marks is a classic
  // that cannot be read yet, and is not examined for a drawing.
  float classic_given_share = 0.27F;
  int doubts_of_a_poor_classic = 3;
  // Only a page with this share of givens is restored. In a video that starts at this view, and is repeated
  // each time that the views have doubled.
  float restored_given_share = 0.2F;
  int first_restored_view = 4;
  // A restoration can wipe out a finger, but not bring back what it hides. This share of a cell stays hidden.
  float plainly_hidden = 0.15F;
  // A search of this many nodes is repeated only when the page reads otherwise, or its views have doubled.
  long nodes_of_a_long_search = 20'000;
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
  // With this share of a cell hidden, its entry is never called wrong.
  float illegible_if_hidden = 0.15F;
  // Notes that are not centred count as full lists only if this share of at least so many cells has the right
  // digit among them. Lower accuses players who note only the pairs in a box.
  float full_notes_share = 0.88F;
  int fewest_full_notes = 8;
};

// Below these, the view is blamed for a page that is not solved. They change only what is said of it.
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
  // A grid is called broken only if every row and column shows this share of its lines.
  float placed_line_share = 0.4F;
};

struct ReadingOptions {
  ToldRules told;               // for every page
  bool keeps_evidence = false;  // in each PageReading, to be saved and judged again
  ReaderOptions cells;
  NewViewOptions new_view;
  MarkOptions marks;
  DrawingOptions drawing;
  NotesOptions notes;
  GivenOptions givens;
  CaptionOptions captions;
  EffortOptions effort;
  JudgeOptions judge;
  EntryOptions entries;
  AdviceOptions advice;
};

}  // namespace lens
