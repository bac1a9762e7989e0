#include "vision/identify/ink_match.hpp"

#include <algorithm>
#include <array>

#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kRimPx = 2;  // as far as blur spreads a heavy line into a thumbnail

float median_of_row(const Thumbnail& thumbnail, int y) {
  std::array<float, kThumbnailPx> row{};
  std::copy_n(&thumbnail(y, 0), kThumbnailPx, row.begin());
  std::ranges::nth_element(row, row.begin() + kThumbnailPx / 2);
  return row[kThumbnailPx / 2];
}

// Every page has the grid's lines, so they must not count as its ink. A line darkens a whole row of the rim,
// where a dot or a stroke darkens only a part. So each such row is brought to the level of the next one in.
CellGlimpse without_grid_lines(CellGlimpse cell) {
  Thumbnail& pixels = cell.thumbnail;
  for (int axis = 0; axis < 2; ++axis, pixels = pixels.t()) {
    for (const auto& [edge, inward] : {std::pair{0, 1}, {kThumbnailPx - 1, -1}}) {
      const float paper = median_of_row(pixels, edge + kRimPx * inward);
      for (int depth = 0; depth < kRimPx; ++depth) {
        const int y = edge + depth * inward;
        const float line = median_of_row(pixels, y) - paper;
        for (int x = 0; x < kThumbnailPx; ++x) pixels(y, x) -= line;
      }
    }
  }
  remove_mean(pixels);
  cell.contrast *= normalise(pixels);
  return cell;
}

struct PageInk {
  std::vector<CellGlimpse> cells;
  float least_contrast = 0;  // of a cell with ink
};

PageInk ink_of(const std::vector<CellGlimpse>& glimpses, const InkMatchOptions& options) {
  constexpr float kBareQuantile = 0.15F;
  PageInk ink;
  std::vector<float> contrasts;
  for (const CellGlimpse& glimpse : glimpses) {
    ink.cells.push_back(without_grid_lines(glimpse));
    if (glimpse.in_view) contrasts.push_back(ink.cells.back().contrast);
  }
  ink.least_contrast = std::clamp(options.ink_over_noise * quantile(contrasts, kBareQuantile),
                                  options.faintest_ink, options.plain_ink);
  return ink;
}

}  // namespace

InkMatch match_ink(const std::vector<CellGlimpse>& before, const std::vector<CellGlimpse>& now,
                   const InkMatchOptions& options) {
  const PageInk ink_before = ink_of(before, options);
  const PageInk ink_now = ink_of(now, options);
  const float new_ink = options.new_ink_ratio * std::max(ink_before.least_contrast, ink_now.least_contrast);
  InkMatch match;
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    const CellGlimpse& known = ink_before.cells[cell];
    const CellGlimpse& seen = ink_now.cells[cell];
    const bool had_ink = known.in_view && known.contrast > ink_before.least_contrast;
    if (had_ink) ++match.inked;
    if (!seen.in_view) continue;
    if (!had_ink) {
      if (seen.framed && (!known.in_view || seen.contrast > new_ink)) match.changed.push_back(cell);
      continue;
    }
    const float likeness = likeness_of(known.thumbnail, seen.thumbnail);
    if (likeness > options.in_place_likeness) {
      ++match.in_place;
      continue;
    }
    if (seen.framed && likeness < options.amiss_likeness) ++match.amiss;
    // A cell whose own mark hides one of its sides is never framed, and may still be written in.
    if (seen.framed || !known.framed) match.changed.push_back(cell);
  }
  return match;
}

}  // namespace lens
