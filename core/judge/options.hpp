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

// For a text or a link, where only the meaning of marks can be open. Its costs are ranks rather than odds:
// see meaning.cpp.
struct StatedOptions {
  // How many meanings of a drawing may be tried. More finds unusual ones among lines of many colours, and is
  // slower to give up.
  int max_meanings = 150;
  // Solver nodes for each meaning but the likeliest. Fewer is quicker, and misses hard puzzles that look
  // unusual.
  long nodes_per_other_meaning = 200'000;
  // A meaning that costs at most this much more, and has another single solution, makes the answer a
  // guess. 2.5 covers every other kind for one family of marks.
  float rival_margin = 2.5F;
  std::stop_token stop;
};

}  // namespace lens
