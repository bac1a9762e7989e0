#include "read/digits/pooled_odds.hpp"

#include <cmath>

namespace lens {

void PooledOdds::add(const ContentOdds& odds, float weight, const PoolingOptions& options) {
  // A view that tells nothing about this cell, as under glare, must not water down one that does.
  const float decisiveness = std::ranges::max(odds);
  weight *= decisiveness * decisiveness;
  for (int i = 0; i < kClassCount; ++i) weighted_logs_[i] += weight * std::log(odds[i] + 1e-8F);
  total_weight_ += weight;
  best_weight_ = std::max(best_weight_, weight);
  if (total_weight_ > options.remembered_views * best_weight_) {
    const float best = best_weight_;
    fade(options.remembered_views * best / total_weight_);
    best_weight_ = best;
  }
}

void PooledOdds::fade(float share_kept) {
  for (float& value : weighted_logs_) value *= share_kept;
  total_weight_ *= share_kept;
  best_weight_ *= share_kept;
}

ContentOdds PooledOdds::odds() const {
  ContentOdds odds{};
  if (!seen()) {
    constexpr float kGivenShare = 0.36F;
    odds[kBlankClass] = 1 - kGivenShare;
    for (int symbol = 1; symbol <= kSymbolCount; ++symbol)
      odds[printed_class(symbol)] = kGivenShare / kSymbolCount;
    return odds;
  }
  // Views of one page share their flaws, so n of them count for far less than n: eight count as two.
  const float independent_views = std::cbrt(total_weight_ / best_weight_);
  for (int i = 0; i < kClassCount; ++i) odds[i] = weighted_logs_[i] / total_weight_ * independent_views;
  return softmax(odds);
}

}  // namespace lens
