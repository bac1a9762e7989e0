#include "read/marks/regions.hpp"

#include <numeric>
#include <utility>

#include "puzzle/partition.hpp"
#include "vision/lines/line_pattern.hpp"

namespace lens {
namespace {

// In all, how far the borders that speak against `regions` are on the wrong side. A score above 0.5 is a
// wall.
float dissent(int size, const std::vector<int>& regions, const std::vector<float>& scores) {
  const std::vector<bool> walls = walls_of(size, regions);
  float sum = 0;
  for (std::size_t index = 0; index < walls.size(); ++index) {
    sum += std::clamp(walls[index] ? 0.5F - scores[index] : scores[index] - 0.5F, 0.0F, 0.5F);
  }
  return sum;
}

// Joins cells across the faintest borders first, for as long as no region grows too large.
Layout grow_regions(int size, const std::vector<float>& scores) {
  constexpr float kPlainWall = 0.8F;
  const auto may_join = [&](std::size_t border, const std::vector<int>& a, const std::vector<int>& b) {
    return scores[border] < kPlainWall && std::ssize(a) + std::ssize(b) <= size;
  };
  return {.size = size, .regions = join_cells(size, scores, may_join)};
}

Layout likeliest_boxes(int size, const std::vector<float>& heaviness) {
  const auto misfit = [&](cv::Size box) {
    const std::vector<bool> walls = walls_of(size, Layout::with_boxes(box.height, box.width).regions);
    return -std::inner_product(walls.begin(), walls.end(), heaviness.begin(), 0.0F);
  };
  const cv::Size box = std::ranges::min(box_shapes(size), {}, misfit);
  return Layout::with_boxes(box.height, box.width);
}

}  // namespace

RegionReading read_regions(const RuleClues& clues) {
  const int size = clues.size;
  std::vector<float> heaviness;
  heaviness.reserve(clues.borders.size());
  for (const RuleClues::BorderClues& border : clues.borders) heaviness.push_back(border.heaviness.mean());
  const std::vector<float> colours = colour_changes(clues);
  const std::vector<float> hues = colour_changes(clues, 0);
  std::vector<float> either(colours.size());
  std::ranges::transform(heaviness, colours, either.begin(),
                         [](float a, float b) { return (a + std::min(b, 1.2F)) / 2; });

  const Layout boxes = likeliest_boxes(size, heaviness);
  const bool has_box_lines = clues.regular_box_votes > 0;
  // Pieces of just the right size do not come about by chance, so a few borders may be misread.
  constexpr float kMaxDissent = 1.5F;
  for (const std::vector<float>* scores :
       {&std::as_const(heaviness), &std::as_const(either), &colours, &hues}) {
    const Layout pieces = grow_regions(size, *scores);
    if (!has_even_regions(pieces)) continue;
    const float against = dissent(size, pieces.regions, *scores);
    if (against > kMaxDissent) continue;
    // Colours on top of boxes are decoration, or a rule that is not known.
    const bool overrules_boxes =
        scores == &heaviness && dissent(size, boxes.regions, heaviness) > against + 1;
    if (!has_box_lines || overrules_boxes) return {pieces, true};
  }
  if (clues.regular_box_votes < 0) return {grow_regions(size, heaviness), false};
  return {boxes, has_box_lines};
}

}  // namespace lens
