#pragma once

// Costs are natural logarithms of odds. Those for how clues are put together say how rarely setters draw so:
// higher ones overrule the network more often, and lose more unusual puzzles.
namespace lens {

struct LineOptions {
  // Strokes are of one family within this ratio of widths, these levels of hue, or these of lightness. Wider
  // holds a line together under uneven light, and joins lines that differ.
  float family_width_ratio = 1.75F;
  float family_hue_levels = 55;
  float family_lightness_levels = 80;
  float thinnest_thermometer = 0.12F;  // in cells
  // For each eighth of a turn at a cell where lines meet.
  float bend_cost = 1;
  float fork_cost = 0.7F;
  float shared_tip_cost = 1.5F;
  // For a line that runs through, or into, the bulb or circle of another.
  float through_root_cost = 3;
  // For a piece that starts like an arrow or belongs to one, and leads nowhere.
  float stray_piece_cost = 4;
  // How many doubtful steps and heads of one tangle are each tried the other way. More is slower.
  int max_doubts = 8;
  int max_options = 12;
};

struct DrawnCageOptions {
  // For a cage with two sums, with a sum that its cells cannot have, or without one among cages that have.
  float senseless_cost = 6;
  float missing_sum_cost = 2;
  int max_options = 40;
};

struct LoneMarkOptions {
  // A sort of mark is on the page if one has this logit, or more than so many are likelier than not.
  float clear_logit = 3;
  int most_hints = 2;
  // What each costs more if it is not. Higher misses a faint mark that is the only one of its sort.
  float cost = 3;
};

struct DrawingOptions {
  // No reading of a mark that costs more is passed on. More gives the judge more rivals to rule out.
  float max_cost = 9;
  // Colours within so many levels are the same. With less than the second between its channels, one is grey.
  float same_colour_levels = 30;
  float grey_levels = 26;
  // For a sign that looks like a V, on a page whose other signs are all of the other sort.
  float odd_sign_cost = 6;
  LoneMarkOptions lone_marks;
  LineOptions lines;
  DrawnCageOptions cages;
};

}  // namespace lens
