#pragma once

#include <cstdint>
#include <vector>

#include "vision/identify/glimpse.hpp"
#include "vision/identify/ink_match.hpp"

namespace lens {

// Likenesses are correlations of thumbnails. Contrasts are shares of that of the page's printed cells.
struct SignatureOptions {
  // A given is in place above this likeness, unless another symbol is ahead by `rival_lead`. Looser values
  // know the page through more blur, and notice another one later.
  float in_place_likeness = 0.4F;
  float rival_lead = 0.02F;
  // A cell whose lines are hidden counts against the page only if it is this like another symbol. Lower lets
  // a finger count.
  float unframed_rival_likeness = 0.7F;
  // A given is replaced if it is this like another symbol, and so many times farther from its own. Two such
  // cells make it another page, so lower values notice a similar puzzle sooner, and drop a blurred one.
  float replaced_likeness = 0.88F;
  float replaced_distance_ratio = 2.5F;
  // A given has changed if its unlikeness exceeds so many times the usual one by this margin. Lower notices
  // a 3 that became an 8, and has more cells read again for nothing.
  float changed_unlikeness_ratio = 3;
  float changed_unlikeness_margin = 0.05F;
  // An empty cell has changed if its contrast has moved by the first, and is touched if it differs by the
  // second beyond twice what is usual. Lower notices fainter pencil, and has more cells read again.
  float changed_contrast = 0.3F;
  float touched_contrast = 0.1F;
  // might_match() wants the givens' cells to have this many times the contrast of the others. Higher saves
  // comparisons, and misses a page that has been filled in.
  float givens_contrast_ratio = 1.3F;
  // A page that is known by its ink is confirmed with up to so many cells amiss. One lets the player write
  // over a mark; more confirms a sparse page's neighbour in the same book.
  int tolerated_amiss = 1;
  // Numbers in the margin are much alike, so this share of them must be in place. A thumb may cover the rest.
  float margin_share = 0.7F;
  // The outlines of cages differ little, and a slip of the mesh makes one like another. So it takes this
  // share of them to be replaced.
  float replaced_share_of_outlines = 0.2F;
  InkMatchOptions ink;
};

// Whether so many cells of `patterns` are other than 0 that a page can be known by them. If not, its
// signature needs GlimpseSpan::kWholeCell.
bool has_enough_symbols(const std::vector<std::uint8_t>& patterns);

// How a page looked when it was read. It tells within a frame, and without the network, whether a grid
// still shows that page.
class PageSignature {
 public:
  enum class Likeness { kSame, kUnsure, kDifferent };

  struct Comparison {
    Likeness likeness = Likeness::kUnsure;
    float agreement = 0;       // the share of the givens, or of the inked cells, seen to be in place
    std::vector<int> changed;  // cells that are in plain view and do not look as they did
    std::vector<int> touched;  // empty cells that may have been written in faintly, or written over
  };

  PageSignature() = default;
  // `givens` holds a number for what is printed in each cell, the same for cells that look alike, or 0.
  // Whole cells with too few of those are compared by whatever ink they hold.
  PageSignature(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens, GlimpseSpan span,
                const SignatureOptions& options = {});

  // With other cells, and the same margin.
  [[nodiscard]] PageSignature renewed(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens,
                                      GlimpseSpan span) const;

  // For a page that is known by its ink: the glimpses of its margin, with only those in view that hold clues.
  void set_margin(const std::vector<CellGlimpse>& margin);
  [[nodiscard]] bool has_margin() const { return !margin_.cells.empty(); }

  // `margin` is needed if it has one.
  [[nodiscard]] Comparison compare(const std::vector<CellGlimpse>& now,
                                   const std::vector<CellGlimpse>& margin = {}) const;

  // A test a hundred times cheaper than `compare`, which only pages with ink in the same cells pass.
  [[nodiscard]] bool might_match(const std::vector<CellGlimpse>& now) const;

  [[nodiscard]] const std::vector<CellGlimpse>& cells() const { return cells_; }
  [[nodiscard]] GlimpseSpan span() const { return span_; }

 private:
  using Symbols = std::vector<Thumbnail>;  // the mean look of each symbol; zero if the page has none

  [[nodiscard]] Comparison compare_with(const Symbols& symbols, const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] Comparison compare_ink(const std::vector<CellGlimpse>& now,
                                       const std::vector<CellGlimpse>& margin) const;
  [[nodiscard]] Symbols symbols_smeared_like(const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] std::vector<int> touched_cells(const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] float ink_level(const std::vector<CellGlimpse>& cells) const;

  std::vector<CellGlimpse> cells_;
  std::vector<std::uint8_t> givens_;
  GlimpseSpan span_ = GlimpseSpan::kMiddle;
  SignatureOptions options_;
  bool is_known_by_ink_ = false;
  Symbols symbols_;
  PageInk ink_;  // if it is known by that
  PageInk margin_;
};

}  // namespace lens
