#include "vision/identify/signature.hpp"

#include <algorithm>
#include <cmath>

#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kFewestSymbols = 4;  // the givens of the sparsest 4x4 puzzle

// How many of a page's `telling` cells must agree on whether it is that page. One may be covered.
int quorum_of(int telling) {
  return std::clamp(telling - 1, 2, kFewestSymbols);
}

// `thumbnail` after a motion of `reach` steps either way.
Thumbnail smear(const Thumbnail& thumbnail, cv::Point direction, int reach) {
  Thumbnail smeared;
  cv::Matx<float, kThumbnailPx, 2 * kThumbnailPx> padded;
  for (int y = 0; y < kThumbnailPx; ++y) {
    for (int x = 0; x < 2 * kThumbnailPx; ++x)
      padded(y, x) = thumbnail(y, std::clamp(x - kThumbnailPx / 2, 0, kThumbnailPx - 1));
  }
  for (int step = -reach; step <= reach; ++step) {
    for (int y = 0; y < kThumbnailPx; ++y) {
      const float* from = &padded(std::clamp(y + step * direction.y, 0, kThumbnailPx - 1),
                                  kThumbnailPx / 2 + step * direction.x);
      for (int x = 0; x < kThumbnailPx; ++x) smeared(y, x) += from[x];
    }
  }
  remove_mean(smeared);
  normalise(smeared);
  return smeared;
}

}  // namespace

bool has_enough_symbols(const std::vector<std::uint8_t>& patterns) {
  return std::ranges::count_if(patterns, [](std::uint8_t pattern) { return pattern != 0; }) >= kFewestSymbols;
}

PageSignature::PageSignature(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens,
                             GlimpseSpan span, const SignatureOptions& options)
    : cells_(std::move(cells)),
      givens_(std::move(givens)),
      span_(span),
      options_(options),
      is_known_by_ink_(span == GlimpseSpan::kWholeCell && !has_enough_symbols(givens_)),
      symbols_(std::ranges::max(givens_) + 1) {
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (!cells_[cell].in_view) givens_[cell] = 0;
    if (givens_[cell] != 0) symbols_[givens_[cell]] += cells_[cell].thumbnail;
  }
  for (Thumbnail& symbol : symbols_) normalise(symbol);
  if (is_known_by_ink_) ink_ = ink_of(cells_, options_.ink);
}

PageSignature PageSignature::renewed(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens,
                                     GlimpseSpan span) const {
  PageSignature next(std::move(cells), std::move(givens), span, options_);
  if (next.is_known_by_ink_) next.margin_ = margin_;
  return next;
}

void PageSignature::set_margin(const std::vector<CellGlimpse>& margin) {
  if (is_known_by_ink_ && std::ranges::any_of(margin, &CellGlimpse::in_view))
    margin_ = ink_of(margin, options_.ink);
}

float PageSignature::ink_level(const std::vector<CellGlimpse>& cells) const {
  std::vector<float> contrasts;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (givens_[cell] != 0 && cells[cell].in_view) contrasts.push_back(cells[cell].contrast);
  }
  return quantile(contrasts, 0.6F) + 1e-6F;
}

bool PageSignature::might_match(const std::vector<CellGlimpse>& now) const {
  if (now.size() != cells_.size()) return false;
  if (span_ == GlimpseSpan::kWholeCell) return true;
  std::array<float, 2> sums{};
  std::array<float, 2> counts{};
  for (std::size_t cell = 0; cell < now.size(); ++cell) {
    if (!now[cell].in_view) continue;
    const auto inked = static_cast<std::size_t>(givens_[cell] != 0);
    sums[inked] += now[cell].contrast;
    ++counts[inked];
  }
  return sums[1] * counts[0] >= options_.givens_contrast_ratio * sums[0] * counts[1];
}

PageSignature::Symbols PageSignature::symbols_smeared_like(const std::vector<CellGlimpse>& now) const {
  Symbols seen(symbols_.size());
  for (std::size_t cell = 0; cell < now.size(); ++cell) seen[givens_[cell]] += now[cell].thumbnail;
  Symbols best = symbols_;
  float best_fit = 0;
  for (const int reach : {0, 2, 3}) {
    for (const cv::Point direction : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
      Symbols smeared;
      for (const Thumbnail& symbol : symbols_) smeared.push_back(smear(symbol, direction, reach));
      float fit = 0;
      for (std::size_t symbol = 1; symbol < seen.size(); ++symbol)
        fit += likeness_of(seen[symbol], smeared[symbol]);
      if (fit > best_fit) best = std::move(smeared);
      best_fit = std::max(best_fit, fit);
      if (reach == 0) break;
    }
  }
  return best;
}

PageSignature::Comparison PageSignature::compare(const std::vector<CellGlimpse>& now,
                                                 const std::vector<CellGlimpse>& margin) const {
  if (is_known_by_ink_) return compare_ink(now, margin);
  Comparison comparison = compare_with(symbols_, now);
  // Motion makes a thin digit look like a fuller one. Smeared alike, the symbols are told apart again.
  if (!comparison.changed.empty() || comparison.likeness != Likeness::kSame)
    comparison = compare_with(symbols_smeared_like(now), now);
  comparison.touched = touched_cells(now);
  return comparison;
}

PageSignature::Comparison PageSignature::compare_ink(const std::vector<CellGlimpse>& now,
                                                     const std::vector<CellGlimpse>& margin) const {
  InkMatch match = match_ink(ink_, ink_of(now, options_.ink), options_.ink);
  bool is_margin_alike = true;
  if (has_margin()) {
    const InkMatch outside = match_ink(margin_, ink_of(margin, options_.ink), options_.ink);
    is_margin_alike =
        static_cast<float>(outside.in_place) >= options_.margin_share * static_cast<float>(outside.inked);
    match.inked += outside.inked;
    match.in_place += outside.in_place;
  }
  Comparison comparison{
      .agreement = static_cast<float>(match.in_place) / static_cast<float>(std::max(match.inked, 1)),
      .changed = std::move(match.changed)};
  const int enough = quorum_of(match.inked);
  // Pages of one book share their shading and ornaments, which may outnumber the marks. So a majority in
  // place does not confirm a page, unless hardly anything is amiss.
  if (match.amiss >= enough && match.amiss > match.in_place) {
    comparison.likeness = Likeness::kDifferent;
  } else if (match.in_place >= enough && match.amiss_in_the_open <= options_.tolerated_amiss &&
             is_margin_alike) {
    comparison.likeness = Likeness::kSame;
  }
  return comparison;
}

// Blur and noise change every cell a little. Pencil changes a few of them far more than the rest.
std::vector<int> PageSignature::touched_cells(const std::vector<CellGlimpse>& now) const {
  const float ink_then = ink_level(cells_);
  const float ink_now = ink_level(now);
  std::vector<int> cells;
  std::vector<float> changes;
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    if (!now[cell].framed || (givens_[cell] != 0 && span_ == GlimpseSpan::kMiddle)) continue;
    const float before = cells_[cell].contrast / ink_then;
    const float after = now[cell].contrast / ink_now;
    const float overlap = likeness_of(cells_[cell].thumbnail, now[cell].thumbnail);
    const float distance =
        std::sqrt(std::max(0.0F, before * before + after * after - 2 * before * after * overlap));
    cells.push_back(cell);
    changes.push_back(distance - 0.5F * std::min(before, after));
  }
  const float least = options_.touched_contrast + 2 * std::max(median(changes), 0.0F);
  std::vector<int> touched;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (changes[i] > least) touched.push_back(cells[i]);
  }
  return touched;
}

PageSignature::Comparison PageSignature::compare_with(const Symbols& symbols,
                                                      const std::vector<CellGlimpse>& now) const {
  Comparison comparison;
  const float ink_then = ink_level(cells_);
  const float ink_now = ink_level(now);
  std::vector<std::pair<int, float>> unlikeness;  // of the framed givens that are in place
  int givens = 0;
  int in_place = 0;
  int amiss = 0;     // looks more like something else
  int replaced = 0;  // plainly another symbol
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    if (givens_[cell] != 0) ++givens;
    const CellGlimpse& seen = now[cell];
    if (!seen.in_view) continue;
    if (givens_[cell] == 0) {
      const float change = seen.contrast / ink_now - cells_[cell].contrast / ink_then;
      if (seen.framed && (std::abs(change) > options_.changed_contrast || !cells_[cell].in_view))
        comparison.changed.push_back(cell);
      continue;
    }
    // Mild blur lowers every likeness, but leaves the right symbol ahead of the others.
    const float own = std::max(likeness_of(seen.thumbnail, cells_[cell].thumbnail),
                               likeness_of(seen.thumbnail, symbols[givens_[cell]]));
    float rival = 0;
    for (std::size_t symbol = 1; symbol < symbols.size(); ++symbol) {
      if (symbol != givens_[cell]) rival = std::max(rival, likeness_of(seen.thumbnail, symbols[symbol]));
    }
    if (own > options_.in_place_likeness && own > rival - options_.rival_lead) {
      ++in_place;
      if (seen.framed) unlikeness.emplace_back(cell, 1 - own);
    } else if (seen.framed || rival > options_.unframed_rival_likeness) {
      ++amiss;
      if (seen.framed) comparison.changed.push_back(cell);
      const bool is_far = 1 - own > options_.replaced_distance_ratio * (1 - rival) + options_.rival_lead;
      if (seen.framed && rival > options_.replaced_likeness && is_far) ++replaced;
    }
  }
  // A digit that has changed into a similar one, such as 3 into 8, stands out from those that have not.
  std::ranges::sort(unlikeness, {}, [](const auto& entry) { return entry.second; });
  for (const auto& [cell, value] : unlikeness) {
    const float usual = unlikeness[unlikeness.size() / 2].second;
    if (value > options_.changed_unlikeness_ratio * usual + options_.changed_unlikeness_margin)
      comparison.changed.push_back(cell);
  }
  std::ranges::sort(comparison.changed);

  const int enough = quorum_of(givens);
  const float share = span_ == GlimpseSpan::kWholeCell ? options_.replaced_share_of_outlines : 0;
  if (replaced >= std::max(2, cvRound(share * static_cast<float>(givens))) ||
      (amiss >= enough && amiss > 2 * in_place)) {
    comparison.likeness = Likeness::kDifferent;
  } else if (in_place >= enough && in_place > amiss) {
    comparison.likeness = Likeness::kSame;
  }
  comparison.agreement = static_cast<float>(in_place) / static_cast<float>(std::max(givens, 1));
  return comparison;
}

}  // namespace lens
