#include "read/drawing/drawing.hpp"

#include "puzzle/partition.hpp"
#include "read/drawing/readers.hpp"
#include "read/marks/cages.hpp"
#include "read/marks/regions.hpp"

namespace lens {
namespace {

// Pieces of another size are left out, which can cost an answer but cannot change it.
Shape drawn_shape(const MarkMap& map, const RuleClues& cells, const RegionOptions& options) {
  const int size = map.size();
  std::vector<float> scores;
  std::vector<bool> walls;
  for (const auto [first, second] : borders_of(size)) {
    scores.push_back(
        chance_from(map.flag({first % size, first / size}, kHeavyFlags + (second == first + 1 ? 0 : 1))));
    walls.push_back(scores.back() > 0.5F);
  }
  if (const std::optional<Shape> whole = whole_regions(size, scores, options)) return *whole;
  if (const RegionReading measured = read_regions(cells, options); measured.is_confirmed)
    return measured.shape;
  const std::vector<int> pieces = connected_parts(size, walls);
  std::vector<int> regions = pieces;
  for (int& region : regions) region = std::ranges::count(pieces, region) == size ? region : Shape::kNoRegion;
  return Shape::with_regions(size, regions);
}

}  // namespace

void read_drawing(const DrawnClues& drawn, const RuleClues& cells, const DrawingOptions& options,
                  const MarkOptions& cell_options, Evidence& evidence) {
  evidence.layout.shape = drawn_shape(drawn.map, cells, cell_options.regions);
  std::vector<MarkChoice>& choices = evidence.marks;
  read_outlined_cages(drawn, cells, options, choices);
  if (cells.has_cages() && !cells.has_outlines() && (choices.empty() || choices[0].at_first_sight.empty())) {
    choices = {read_cages(cells, options.max_cost, cell_options.cages)};
    if (choices[0].options.empty()) choices.clear();
  } else {
    read_shading(drawn.map, options, choices);
  }
  const Bulbs bulbs = read_lines(drawn.map, options, choices);
  read_figures(drawn.map, bulbs, options, choices);
  read_border_signs(drawn.map, options, choices);
  read_corner_circles(drawn, options, choices);
  read_outside_numbers(drawn, options, choices);
}

}  // namespace lens
