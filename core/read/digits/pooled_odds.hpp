#pragma once

#include "read/network.hpp"

namespace lens {

struct PoolingOptions {
  // The pool holds at most the weight of so many of its best views. More grows surer of a steady page, and
  // is slower to give up a misreading.
  float remembered_views = 8;
};

// What the views so far say about one cell.
class PooledOdds {
 public:
  // `weight` is the view's quality; only its size relative to other views matters.
  void add(const ContentOdds& odds, float weight, const PoolingOptions& options = {});

  // Lets new views outweigh the old ones, for a cell that has been written in or rubbed out.
  void fade(float share_kept);

  // The odds of a cell that was never seen are those of any cell of any puzzle.
  [[nodiscard]] ContentOdds odds() const;
  [[nodiscard]] bool seen() const { return total_weight_ > 0; }

 private:
  ContentOdds weighted_logs_{};
  float total_weight_ = 0;
  float best_weight_ = 0;
};

}  // namespace lens
