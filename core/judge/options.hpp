#pragma once

#include <stop_token>

namespace lens {

// Costs are natural logarithms of how much less likely a reading is than the likeliest one.
struct JudgeOptions {
  // The most that overturning first readings of digits may cost in all. Higher repairs more pages, and risks
  // "repairing" a puzzle that is broken as printed. 4 allows a second choice of about 2%.
  float max_digit_repair_cost = 4;
  // The same for a digit put into a cell that looked empty. Stricter, because any digit at all can make
  // an ambiguous puzzle unique.
  float max_invented_given_cost = 1.5F;
  // The same for marks. Looser, because their options have already had to make sense as a whole.
  float max_mark_repair_cost = 8;
  // In place of the first and the third where the rules are in doubt, since a repair could then force an
  // answer on a puzzle of another kind.
  float max_cost_under_unsure_rules = 1;
  // A reading with another solution must be this much less likely. 7 is about 1 in 1,100. Lower answers
  // sooner, and now and then wrongly.
  float rival_margin = 7;
  // Where a digit is repaired, the picture has misled once, so any other that costs up to this is a rival.
  float max_cost_of_other_repairs = 14;
  // A cell whose first choice has less than this probability is pointed out, and not blamed for a clash.
  float doubtful_below = 0.97F;
  // With more doubtful cells than this, a puzzle is not called broken: the view is too poor to promise that.
  int max_doubts_in_broken_puzzle = 4;
  // With a larger share of doubtful cells, missing digits and not unread marks are blamed for ambiguity.
  float max_doubtful_share_in_good_view = 0.1F;
  // How many readings of the marks may be tried before giving up. Each takes a new solver, about 0.3 ms.
  int max_layouts = 40;
  // Solver nodes for the whole search; about a microsecond each on a classic. Fewer gives up on poor views
  // sooner.
  long node_budget = 60'000;
  std::stop_token stop;

  // No option that costs more than this can matter.
  [[nodiscard]] float max_mark_cost() const { return max_mark_repair_cost + rival_margin; }
};

// For trying what a drawing may mean. The costs of meanings are ranks rather than odds: see meaning.cpp. The
// defaults suit a text or a link.
struct TrialOptions {
  // How many meanings may be tried for the likeliest reading of a drawing, and for each of the others. More
  // finds unusual ones among lines of many colours, and is slower to give up.
  int max_meanings = 150;
  int max_meanings_of_other_readings = 3;
  // Solver nodes: at first for each trial, then for one that needs more, and for all together. Fewer is
  // quicker, and misses hard puzzles.
  long nodes_at_first = 200'000;
  long nodes_at_most = 1'000'000;
  long nodes_in_all = 2'000'000;
  // A trial that ranks at most this much lower, and has another single solution, makes the answer a guess.
  // 2.5 covers every other kind for one family of marks.
  float rival_margin = 2.5F;
  // What a unit of a reading's cost counts in its rank.
  float rank_per_cost = 2.5F / 7;
  // The most that a reading may cost to be trusted, and to give a guess. Both are halved where the likeliest
  // reading has several solutions, since any clue at all can make a puzzle unique. Higher repairs more
  // misreadings, some of them wrongly.
  float max_trusted_cost = 3;
  float max_guessed_cost = 5;
  std::stop_token stop;
};

// For a picture with clues drawn in it.
struct DrawnOptions {
  // How many of the likeliest readings are tried, and how many more that differ from the first in one place.
  // None costs more than `max_cost`. More rules out more rivals, in more time.
  int max_readings = 24;
  int max_single_changes = 60;
  float max_cost = 7;
  // With at least so many givens, fewer than so many drawn clues are likelier blots than a variant.
  int givens_of_a_classic = 21;
  int fewest_clues_beside_a_classic = 3;
  TrialOptions trials{
      .max_meanings = 60, .nodes_at_first = 15'000, .nodes_at_most = 300'000, .nodes_in_all = 500'000};
};

}  // namespace lens
