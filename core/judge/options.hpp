#pragma once

#include <optional>
#include <stop_token>

// Costs are natural logarithms of odds, so that 2.3 is 1 to 10 and 7 is 1 to 1,100.
namespace lens {

// How likely each kind of page is before its digits are tried.
struct PriorOptions {
  // With this share of givens a page is likelier a classic than a variant, by this cost. Few variants have
  // 21 givens of 81, and few classics have fewer.
  float classic_given_share = 0.255F;
  float variant_cost = 2.5F;
  // For taking a mark for a smudge or the player's pencil, so that three clear marks outweigh a classic's
  // share of givens. In a poor view, ten do.
  float smudge_cost = 1;
  float smudge_cost_in_poor_view = 0.25F;
  // However many marks there are, the givens alone are tried within this cost.
  float max_smudge_cost = 1.5F;
  // For each mark in a picture that no rule explains, up to the second. It lets the search drop a faint one.
  float stray_mark_cost = 2.5F;
  float max_stray_cost = 5;
  // For a rule that is neither drawn nor mentioned. Only a picture that leaves out the rules text has one.
  float undrawn_rule_cost = 8.4F;
  // For words near the grid being misread, or about another puzzle.
  float foreign_caption_cost = 7.5F;
  // For a dark theme that shows white dots as hollow, and not as white.
  float inverted_dots_cost = 1.5F;
  // What a unit of a meaning's rank is worth.
  float cost_per_rank = 2.8F;
};

// How far the search goes. Higher finds more, and is slower to give up.
struct SearchOptions {
  // The likeliest ways to read all the marks together, and then those that differ from the first in one
  // place.
  int max_ways = 120;
  int max_single_changes = 80;
  // Meanings for the likeliest way, and for each of the others. The first must cover lines of many colours.
  int max_meanings = 150;
  int max_meanings_of_other_ways = 3;
  // Solver nodes. One takes about a microsecond on a classic, and up to twenty under other rules. The
  // likeliest reading may take the most, and one that costs 7 more may take the fewest.
  long most_nodes = 1'000'000;
  long fewest_nodes = 200'000;
  long nodes_in_all = 2'000'000;
  // A rival may take this many times the nodes of the best reading, since it is nearly the same puzzle.
  long rival_nodes_factor = 4;
};

// A picture must not hold up the next view. Its digits alone need few nodes, unless they are illegible.
inline constexpr SearchOptions kSearchOfDrawing{
    .max_meanings = 60, .most_nodes = 300'000, .fewest_nodes = 15'000, .nodes_in_all = 700'000};
inline constexpr SearchOptions kSearchOfDigits{
    .most_nodes = 60'000, .fewest_nodes = 60'000, .nodes_in_all = 60'000};
// With colours or regions to find, a node can take 100 microseconds. A player whose link has the answer
// should not wait for it.
inline constexpr SearchOptions kSearchBesideAnswer{
    .most_nodes = 10'000, .fewest_nodes = 10'000, .nodes_in_all = 10'000};

// When a reading is trusted. A repair is what it costs to overturn first readings of digits and marks.
struct TrustOptions {
  // A reading with another solution must be this much less likely. Lower answers sooner, and now and then
  // wrongly.
  float rival_margin = 7;
  // Readings that were too many to try count for this much less than a rival, since fewer than 1 in 20
  // misreadings have exactly one solution.
  float untried_discount = 3;
  // The dearest repair that is trusted, and that gives a guess. 4 allows a second choice of 2%. Higher risks
  // mending a puzzle that is broken as printed.
  float max_repair = 4;
  float max_guessed_repair = 6;
  // The same for adding a digit or a clue, since any at all can make a puzzle unique.
  float max_addition = 1.5F;
  float max_guessed_addition = 2.5F;
  // The same where the page may have rules or clues that were not read, which a repair would stand in for.
  float max_repair_under_unsure_rules = 1;
  // What it counts as to rely on a restored picture. That leaves no room for another repair.
  float restoration_repair = 3.9F;
  // A picture has a say on rivals if its digits are read with at most this much more doubt than the best
  // one's.
  float max_cost_of_second_opinion = 3;
  // Where a digit is repaired, the picture has misled once, so any other that costs up to this is a rival.
  float max_cost_of_other_repairs = 14;
  // A cell whose first choice has less than this probability is pointed out, and not blamed for a clash.
  float doubtful_below = 0.97F;
  // With more doubtful cells than this, the view is too poor to call a puzzle broken.
  int max_doubts_in_broken_puzzle = 4;
  // With a larger share of doubtful cells, missing digits and not unread marks are blamed for ambiguity.
  float max_doubtful_share_in_good_view = 0.1F;
};

// For comparing a reading's drawing with the picture. Lengths are in cell widths.
struct RedrawingOptions {
  // How far makers' styles and the mesh stray from where the reading draws a mark.
  float slack = 0.16F;
  // Fewer patches of ink together than this are dust. A dot covers about 4, and a step of a thin line 8.
  int fewest_stray_patches = 7;
  // Something hidden this near a clue may hide a part of it, and this near the end of a line, its next step.
  float hidden_reach = 0.14F;
  float hidden_reach_at_ends = 1.05F;
  // The widest gap within a number.
  int patches_between_digits = 1;
};

struct JudgeOptions {
  PriorOptions priors;
  TrustOptions trust;
  RedrawingOptions redrawing;
  std::optional<SearchOptions> search;  // if not set, one of those above that suits the evidence
  std::stop_token stop;
};

}  // namespace lens
