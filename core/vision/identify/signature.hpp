#pragma once

#include <cstdint>

#include "vision/lines/mesh_fit.hpp"

namespace lens {

// Digits are in the middle of a cell. A killer is known by the outlines and sums near its sides.
enum class GlimpseSpan { kMiddle, kWholeCell };

// A thumbnail of one cell.
struct CellGlimpse {
  static constexpr int kSidePx = 12;
  using Shape = cv::Matx<float, kSidePx, kSidePx>;

  Shape shape;         // zero mean, unit length
  float contrast = 0;  // spread of its grey levels, relative to their mean
  bool in_view = false;
  bool framed = false;  // its lines are seen, so nothing large covers it
};

std::vector<CellGlimpse> glimpse_cells(Pyramid& pyramid, const FittedMesh& grid, GlimpseSpan span);
std::vector<CellGlimpse> turned(const std::vector<CellGlimpse>& cells, Orientation orientation);

// How a page looked when it was read. It tells within a frame, and without the network, whether a grid
// still shows that page.
class PageSignature {
 public:
  enum class Likeness { kSame, kUnsure, kDifferent };

  struct Comparison {
    Likeness likeness = Likeness::kUnsure;
    float agreement = 0;       // the share of the givens that are seen to be in place
    std::vector<int> changed;  // cells that are in plain view and do not look as they did
    std::vector<int> touched;  // empty cells that may have been written in faintly, or written over
  };

  PageSignature() = default;
  // `givens` holds a number for what is printed in each cell, the same for cells that look alike, or 0.
  PageSignature(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens, GlimpseSpan span);

  [[nodiscard]] Comparison compare(const std::vector<CellGlimpse>& now) const;

  // A test a hundred times cheaper than `compare`, which only pages with ink in the same cells pass.
  [[nodiscard]] bool might_match(const std::vector<CellGlimpse>& now) const;

  [[nodiscard]] const std::vector<CellGlimpse>& cells() const { return cells_; }
  [[nodiscard]] GlimpseSpan span() const { return span_; }

 private:
  using Symbols =
      std::vector<CellGlimpse::Shape>;  // the mean shape of each symbol; zero if the page has none

  [[nodiscard]] Comparison compare_with(const Symbols& symbols, const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] Symbols symbols_smeared_like(const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] std::vector<int> touched_cells(const std::vector<CellGlimpse>& now) const;
  [[nodiscard]] float ink_level(const std::vector<CellGlimpse>& cells) const;

  std::vector<CellGlimpse> cells_;
  std::vector<std::uint8_t> givens_;
  GlimpseSpan span_ = GlimpseSpan::kMiddle;
  Symbols symbols_;
};

}  // namespace lens
