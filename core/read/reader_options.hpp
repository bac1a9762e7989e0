#pragma once

#include <cstddef>

#include "read/digits/learned_digits.hpp"
#include "read/digits/page_font.hpp"
#include "read/digits/twins.hpp"
#include "read/digits/upright.hpp"

namespace lens {

// When a page has small print, and so is read by the close network throughout. Looser values notice it in
// poorer views, and spend that network's time on more pages that have none.
struct SmallPrintOptions {
  // The quick network has to see an outline or a label in more than one of so many cells. Few, since coloured
  // areas mark only the cells with their labels.
  int cells_per_marked = 6;
  // The close network then has to find so many labels in a sample of the cells without a digit.
  std::size_t sampled_cells = 21;
  int fewest_labels = 2;
  // Below this log of the odds of being upright, a cell holds a label that is turned, and so cannot be read.
  float turned_vote = -2;
};

// Which cells of other pages the close network reads.
struct CloseLookOptions {
  // One cell with more than this chance of handwriting makes the page a played one, all of whose doubtful
  // cells are read again. Lower notices faint pencil, and spends that time on blurred print.
  float handwriting_chance = 0.9F;
  // The doubt, as a chance, from which a cell is read again. Lower catches surer mistakes, in more time.
  float least_doubt = 0.0005F;
  float least_doubt_if_played = 0.003F;
  // The same for the share of it that seems hidden.
  float least_hidden = 0.03F;
  // Bounds the time spent on a blurred view of a page that nobody has written on. Beyond 9x9 it is a third of
  // the cells, since letters are harder.
  std::size_t max_doubtful_print = 9;
};

struct ReaderOptions {
  // What a cell needs to have a say in which way is up: this share of the page's usual ink, or on a page with
  // small print a vote this strong either way. Lower gives sparse pages more voters, and lets smudges vote.
  float telling_ink = 0.5F;
  float telling_vote = 1;
  // The share of a digit that counts as hidden by glare that only its unlikeness to its twins gives away.
  float hidden_by_faint_glare = 0.17F;

  SmallPrintOptions small_print;
  CloseLookOptions close_look;
  UprightOptions upright;
  LearnedVoteOptions learned;
  ScriptFontOptions script_font;
  HandwritingOptions handwriting;
  TwinOptions twins;
};

}  // namespace lens
