#include "read/marks/rule_clues.hpp"

#include "puzzle/partition.hpp"
#include "vision/lines/line_pattern.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

int axis_of(Border border) {
  return border.second == border.first + 1 ? 0 : 1;
}

const SideProbe& probe_of(const FittedMesh& lines, Border border) {
  const int x = border.second % lines.mesh.size();
  const int y = border.second / lines.mesh.size();
  return axis_of(border) == 0 ? lines.side(0, x, y) : lines.side(1, y, x);
}

// The usual values of the lower and the upper cluster.
std::pair<float, float> two_levels(const std::vector<float>& values) {
  std::pair levels{quantile(values, 0.1F), quantile(values, 0.9F)};
  for (int round = 0; round < 3; ++round) {
    std::array<std::vector<float>, 2> sides;
    for (const float value : values)
      sides[static_cast<int>(2 * value > levels.first + levels.second)].push_back(value);
    if (!sides[1].empty()) levels = {median(sides[0]), median(sides[1])};
  }
  return levels;
}

// Each axis is judged alone: tilt and motion blur widen one direction's lines and not the other's.
void add_line_weights(const FittedMesh& lines, int axis, float weight,
                      std::vector<RuleClues::BorderClues>& clues) {
  const std::vector<Border> borders = borders_of(lines.mesh.size());
  std::vector<float> weights;
  for (const Border border : borders) {
    if (axis_of(border) == axis && probe_of(lines, border).seen())
      weights.push_back(probe_of(lines, border).weight);
  }
  const auto [thin, found_thick] = two_levels(weights);
  const float thick = std::max(found_thick, 1.45F * thin + 1e-4F);
  for (std::size_t index = 0; index < borders.size(); ++index) {
    const SideProbe& probe = probe_of(lines, borders[index]);
    if (axis_of(borders[index]) != axis || !probe.in_view) continue;
    // A line that cannot be made out is more likely a thin one.
    const float heaviness = std::clamp((probe.weight - thin) / (thick - thin), -0.2F, 1.2F);
    clues[index].heaviness.add(probe.seen() ? heaviness : std::lerp(heaviness, 0.3F, 0.5F),
                               probe.seen() ? weight : 0.1F * weight);
  }
}

cv::Vec3f log_of(const cv::Vec3f& colour) {
  return {std::log(colour[0] + 16), std::log(colour[1] + 16), std::log(colour[2] + 16)};
}

RuleClues::SumLogs log_chances(const std::array<float, kLargestSum + 1>& logits) {
  RuleClues::SumLogs logs;
  const float best = std::ranges::max(logits);
  for (int sum = 0; sum <= kLargestSum; ++sum) logs[sum] = std::max(logits[sum] - best, -20.0F);
  return logs;
}

}  // namespace

std::optional<Shape> joined_shape(const GridMesh& mesh) {
  if (mesh.parts().empty()) return std::nullopt;
  std::vector<Place> origins;
  for (const cv::Point origin : mesh.parts()) origins.push_back({origin.y, origin.x});
  return Shape::overlapping(3, 3, std::move(origins));
}

void RuleClues::add(const GridScores& view, const std::vector<CellColours>& colours) {
  size = view.lines.mesh.size();
  if (!joined) joined = joined_shape(view.lines.mesh);
  const std::vector<Border> all_borders = borders_of(size);
  borders.resize(all_borders.size());
  marks.resize(colours.size());
  // Lines look narrower the nearer and steadier the page is, which is when small print can be read.
  const cv::Point2f widths = view.lines.line_widths();
  const float weight = std::pow(0.05F / (std::max(widths.x, widths.y) + 0.01F), 4.0F) *
                       std::min(view.lines.mesh.cell_px(), 64.0F);

  for (int axis = 0; axis < 2; ++axis) add_line_weights(view.lines, axis, weight, borders);
  for (std::size_t index = 0; index < borders.size(); ++index) {
    const auto [first, second] = all_borders[index];
    if (!view.cut.cells[first].in_view || !view.cut.cells[second].in_view) continue;
    const int axis = axis_of(all_borders[index]);
    borders[index].step.add(
        log_of(colours[second].rims[kLeft + axis]) - log_of(colours[first].rims[kRight + axis]), weight);
  }
  const BoxLines boxes = read_box_lines(view.lines);
  regular_box_votes +=
      static_cast<int>(boxes == BoxLines::kRegular) - static_cast<int>(boxes == BoxLines::kIrregular);

  caged.add(static_cast<float>(view.network == CellModel::kClose), weight);
  if (view.network == CellModel::kClose) cages.resize(colours.size());
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    const int cell = view.cells[i];
    const CellScores& scores = view.scores[i];
    // A finger hides the sum along with the lines.
    const float cell_weight = view.lines.sides_seen_around(cell) >= 3 ? weight : 0.02F * weight;
    marks[cell].add(cv::Vec<float, kMarkCount>(scores.marks.data()), cell_weight);
    if (view.network != CellModel::kClose) continue;
    cages[cell].outlined.add(cv::Vec<float, kSideCount>(scores.cage.outlined.data()), cell_weight);
    cages[cell].sums.add(log_chances(scores.cage.sums), cell_weight);
  }
}

bool RuleClues::has_outlines() const {
  const auto outlined = std::ranges::count_if(
      cages, [](const CageClues& cell) { return std::ranges::max(cell.outlined.mean().val) > 0; });
  return 6 * outlined > std::ssize(cages);
}

// Notes in the cells' corners can pass for sums, but have neither outlines nor colours around them.
bool RuleClues::has_cages() const {
  if (caged.mean() < 0.3F || 2 * std::ranges::count_if(cages, &CageClues::has_sum) < size) return false;
  const std::vector<float> changes = colour_changes(*this);
  return has_outlines() ||
         3 * std::ranges::count_if(changes, [](float change) { return change > 0.7F; }) > std::ssize(changes);
}

std::vector<float> colour_changes(const RuleClues& clues, float brightness_share) {
  std::vector<float> changes;
  changes.reserve(clues.borders.size());
  for (const RuleClues::BorderClues& border : clues.borders) {
    const cv::Vec3f step = border.step.mean();
    const cv::Vec3f brightness = cv::Vec3f::all((step[0] + step[1] + step[2]) / 3);
    changes.push_back(static_cast<float>(cv::norm(step - brightness * (1 - brightness_share))));
  }
  // A quarter of the borders, at least, lie inside a cage or a region.
  const float plain = std::max(0.05F + 0.05F * brightness_share, 7 * quantile(changes, 0.18F));
  for (float& change : changes) change /= plain;
  return changes;
}

}  // namespace lens
