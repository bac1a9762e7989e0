#pragma once

#include "read/network.hpp"

// A press prints a digit the same way every time. The network, which sees one cell, cannot use that.
namespace lens {

// A likeness is the correlation of two crops, and an unlikeness or distance is about 1 minus that.
struct ScriptFontOptions {
  // Cells with more than this chance of one symbol are paired. Lower pairs more, some of them wrongly.
  float same_symbol_chance = 0.8F;
  // The chance of handwriting from which a digit is looked at. Lower lets plain print decide the median.
  float suspect_chance = 0.02F;
  // The median likeness, over at least so many pairs, that only a press reaches. Lower recognises such a font
  // in poorer views, and takes a neat writer's entries for givens.
  float exact_repeat = 0.92F;
  std::size_t fewest_pairs = 3;
};

struct HandwritingOptions {
  // Above the first chance a cell is an example of its kind; above the second it is compared with as print,
  // and above the third it may be a printed twin. Lower gives more examples, some of them wrong.
  float clear_chance = 0.98F;
  float likely_print_chance = 0.8F;
  float possible_print_chance = 0.01F;
  // A cell is judged if both kinds have more than this chance. Lower overrules a surer network, in more time.
  float open_chance = 1e-4F;
  // How many prints the usual distance between prints is taken from. More is steadier; but too high a minimum
  // leaves sparse pages unjudged, and each costs comparisons.
  std::size_t fewest_prints = 5;
  std::size_t most_prints = 15;
  // In usual distances: within the first a digit is a print's twin, and at the second it is as likely to be
  // either. Higher takes more neat handwriting for print; lower takes more damaged print for handwriting.
  float twin_distance = 1.4F;
  float undecided_distance = 2.2F;
  // The shift in log odds per log of distance, and its limit. Higher trusts this more than the network.
  float shift_slope = 6;
  float max_shift = 5;
};

// Some books print their givens in a font that imitates handwriting. No hand writes a digit the same way
// twice, so digits that look written but repeat exactly across the page are moved to the printed classes.
void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                           const ScriptFontOptions& options = {});

// Where a digit could be print or neat handwriting, shifts the odds by how exactly it repeats the page's
// printed ones.
void tell_print_from_handwriting(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                                 const HandwritingOptions& options);

}  // namespace lens
