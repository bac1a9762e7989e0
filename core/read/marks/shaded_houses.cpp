#include "read/marks/shaded_houses.hpp"

#include "puzzle/partition.hpp"
#include "puzzle/rules/list.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

std::vector<House> extra_houses(const Layout& layout) {
  std::vector<House> houses = constraints_of(layout).houses();
  std::erase_if(houses, [](const House& house) { return house.type != House::Type::kExtra; });
  return houses;
}

std::vector<int> cells_covered(const Layout& layout) {
  std::vector<int> covered(layout.cell_count());
  for (const House& house : extra_houses(layout)) {
    for (const Cell cell : house.cells) covered[cell] = 1;
  }
  return covered;
}

// Each mix of the kinds that may be shaded, those with more of them first.
std::vector<Layout> shadeable_layouts(const Shape& shape) {
  std::vector<Layout> layouts = {{shape}};
  for (const RuleKind* kind : rule_kinds()) {
    if (!kind->info.may_be_shaded || !fault_of(kind->when_named().front(), shape).empty()) continue;
    for (std::size_t i = 0, count = layouts.size(); i < count; ++i)
      layouts.emplace_back(Layout(layouts[i])).add(kind->when_named());
  }
  layouts.erase(layouts.begin());
  std::ranges::stable_sort(layouts, std::greater{}, [](const Layout& layout) { return layout.rules.size(); });
  return layouts;
}

// Whether the paper changes the same way all round `cells`. Steps across borders are blind to uneven light.
bool is_shaded(const RuleClues& clues, const std::vector<int>& cells, const ShadingOptions& options) {
  const std::vector<Border> borders = borders_of(clues.size);
  std::vector<cv::Vec3f> inward;
  std::vector<cv::Vec3f> others;
  cv::Vec3f direction;
  for (std::size_t index = 0; index < borders.size(); ++index) {
    if (!clues.borders[index].step.seen()) continue;
    const int sign = cells[borders[index].second] - cells[borders[index].first];
    const cv::Vec3f step = clues.borders[index].step.mean();
    (sign == 0 ? others : inward).push_back(sign < 0 ? -step : step);
    direction += step * sign;
  }
  direction = cv::normalize(direction);
  std::vector<float> shade(inward.size());
  std::vector<float> noise(others.size());
  std::ranges::transform(inward, shade.begin(), [&](const cv::Vec3f& step) { return step.dot(direction); });
  std::ranges::transform(others, noise.begin(),
                         [&](const cv::Vec3f& step) { return std::abs(step.dot(direction)); });
  return median(shade) > std::max(options.min_step, options.min_step_over_noise * median(noise)) &&
         quantile(shade, options.weak_edge_share) > options.weak_edge_strength * median(shade);
}

bool has_drawn_diagonals(const RuleClues& clues, const ShadingOptions& options) {
  const int size = clues.size;
  int falling = 0;
  int rising = 0;
  for (int row = 0; row < size; ++row) {
    falling += static_cast<int>(clues.is_marked(row * size + row, kFallingDiagonal));
    rising += static_cast<int>(clues.is_marked(row * size + size - 1 - row, kRisingDiagonal));
  }
  return static_cast<float>(std::min(falling, rising)) >= options.min_line_share * static_cast<float>(size);
}

}  // namespace

MarkedHouses read_marked_houses(const RuleClues& clues, const Shape& shape, const ShadingOptions& options) {
  const std::vector<Layout> patterns = shadeable_layouts(shape);
  const auto shaded = std::ranges::find_if(
      patterns, [&](const Layout& pattern) { return is_shaded(clues, cells_covered(pattern), options); });
  Layout marked = shaded != patterns.end() ? *shaded : Layout{shape};
  Marks marks;
  for (House& house : extra_houses(marked)) marks.emplace_back(mark::Shading{std::move(house.cells)});
  if (has_drawn_diagonals(clues, options)) {
    const Layout crossed{shape, kinds::diagonal().when_named()};
    std::ranges::move(draw_rules(crossed), std::back_inserter(marks));
    marked.add(crossed.rules);
  }
  return {std::move(marks), cells_covered(marked), marked.has(kinds::diagonal())};
}

}  // namespace lens
