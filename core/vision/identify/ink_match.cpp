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

// A soft shadow is a slope, and outweighs a faint mark.
void remove_slope(Thumbnail& pixels) {
  static const Thumbnail kAcross = [] {
    Thumbnail ramp;
    for (int pixel = 0; pixel < Thumbnail::channels; ++pixel)
      ramp.val[pixel] = static_cast<float>(pixel % kThumbnailPx);
    remove_mean(ramp);
    normalise(ramp);
    return ramp;
  }();
  static const Thumbnail kDown = kAcross.t();
  pixels -= kAcross * likeness_of(pixels, kAcross) + kDown * likeness_of(pixels, kDown);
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
  remove_slope(pixels);
  cell.contrast *= normalise(pixels);
  return cell;
}

// The shadow of a finger, and its blurred edge, reach beyond the cells whose lines it hides.
bool is_beside_a_cover(const PageInk& before, const PageInk& now, int cell) {
  const int size = cvRound(std::sqrt(now.cells.size()));
  const cv::Rect around = cv::Rect(cell % size - 1, cell / size - 1, 3, 3) & cv::Rect(0, 0, size, size);
  for (int i = 0; i < around.area(); ++i) {
    const int other = (around.y + i / around.width) * size + around.x + i % around.width;
    if (before.cells[other].framed && now.cells[other].in_view && !now.cells[other].framed) return true;
  }
  return false;
}

}  // namespace

PageInk ink_of(const std::vector<CellGlimpse>& glimpses, const InkMatchOptions& options) {
  constexpr float kBareQuantile = 0.15F;
  PageInk ink;
  std::vector<float> contrasts;
  for (const CellGlimpse& glimpse : glimpses) {
    ink.cells.push_back(glimpse.in_view ? without_grid_lines(glimpse) : glimpse);
    if (glimpse.in_view) contrasts.push_back(ink.cells.back().contrast);
  }
  ink.least_contrast = std::clamp(options.ink_over_noise * quantile(contrasts, kBareQuantile),
                                  options.faintest_ink, options.plain_ink);
  return ink;
}

InkMatch match_ink(const PageInk& before, const PageInk& now, const InkMatchOptions& options) {
  const float new_ink = options.new_ink_ratio * std::max(before.least_contrast, now.least_contrast);
  InkMatch match;
  for (int cell = 0; cell < std::ssize(now.cells); ++cell) {
    const CellGlimpse& known = before.cells[cell];
    const CellGlimpse& seen = now.cells[cell];
    const bool had_ink = known.in_view && known.contrast > before.least_contrast;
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
    if (seen.framed && likeness < options.amiss_likeness) {
      ++match.amiss;
      match.amiss_in_the_open += static_cast<int>(!is_beside_a_cover(before, now, cell));
    }
    // A cell whose own mark hides one of its sides is never framed, and may still be written in.
    if (seen.framed || !known.framed) match.changed.push_back(cell);
  }
  return match;
}

}  // namespace lens
