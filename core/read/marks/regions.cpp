#include "read/marks/regions.hpp"

#include <numeric>
#include <utility>

#include "puzzle/partition.hpp"
#include "vision/lines/line_pattern.hpp"
#include "vision/statistics.hpp"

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
std::vector<int> grow_regions(int size, const std::vector<float>& scores, const RegionOptions& options) {
  const auto may_join = [&](std::size_t border, const std::vector<int>& a, const std::vector<int>& b) {
    return scores[border] < options.plain_wall && std::ssize(a) + std::ssize(b) <= size;
  };
  return join_cells(size, scores, may_join);
}

// As shaded boxes do, however pale they are.
bool stand_out(const Shape& boxes, const std::vector<float>& scores, const RegionOptions& options) {
  const std::vector<bool> walls = walls_of(boxes.size(), boxes.regions());
  std::array<std::vector<float>, 2> by_side;
  for (std::size_t index = 0; index < walls.size(); ++index)
    by_side[walls[index] ? 1 : 0].push_back(scores[index]);
  return quantile(by_side[1], 0.25F) > options.shaded_box_factor * quantile(by_side[0], 0.75F);
}

Shape likeliest_boxes(int size, const std::vector<float>& heaviness) {
  if (size == 9) return {};
  const auto misfit = [&](cv::Size box) {
    const std::vector<bool> walls = walls_of(size, Shape::with_boxes(box.height, box.width).regions());
    return -std::inner_product(walls.begin(), walls.end(), heaviness.begin(), 0.0F);
  };
  const cv::Size box = std::ranges::min(box_shapes(size), {}, misfit);
  return Shape::with_boxes(box.height, box.width);
}

}  // namespace

std::optional<Shape> whole_regions(int size, const std::vector<float>& scores, const RegionOptions& options) {
  const std::vector<int> pieces = grow_regions(size, scores, options);
  const bool some_are_too_small = std::ranges::max(pieces) >= size;
  if (some_are_too_small || dissent(size, pieces, scores) > options.max_dissent) return std::nullopt;
  return Shape::with_regions(size, pieces);
}

RegionReading read_regions(const RuleClues& clues, const RegionOptions& options) {
  const int size = clues.size;
  std::vector<float> heaviness;
  heaviness.reserve(clues.borders.size());
  for (const RuleClues::BorderClues& border : clues.borders) heaviness.push_back(border.heaviness.mean());
  const std::vector<float> colours = colour_changes(clues);
  const std::vector<float> hues = colour_changes(clues, 0);
  std::vector<float> either(colours.size());
  std::ranges::transform(heaviness, colours, either.begin(),
                         [](float a, float b) { return (a + std::min(b, 1.2F)) / 2; });

  const Shape boxes = likeliest_boxes(size, heaviness);
  const bool has_box_lines = clues.regular_box_votes > 0;
  for (const std::vector<float>* scores :
       {&std::as_const(heaviness), &std::as_const(either), &colours, &hues}) {
    const std::optional<Shape> pieces = whole_regions(size, *scores, options);
    if (!pieces) continue;
    const float against = dissent(size, pieces->regions(), *scores);
    // Colours on top of boxes are decoration, or a rule that is not known.
    const bool overrules_boxes =
        scores == &heaviness && dissent(size, boxes.regions(), heaviness) > against + options.lead_over_boxes;
    if (!has_box_lines || overrules_boxes) return {*pieces, true};
  }
  if (clues.regular_box_votes < 0 && !stand_out(boxes, colours, options))
    return {Shape::with_regions(size, grow_regions(size, heaviness, options)), false};
  return {boxes, has_box_lines};
}

}  // namespace lens
