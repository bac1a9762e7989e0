#include "read/marks/extra_groups.hpp"

#include "puzzle/partition.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// 1 for the cells of the layout's diagonals and windows, 0 for the others.
std::vector<int> extra_cells(const Layout& layout) {
  const Rules rules(layout);
  std::vector<int> cells(rules.cell_count());
  for (int group = 3 * rules.size; group < std::ssize(rules.groups); ++group) {
    for (const int cell : rules.groups[group]) cells[cell] = 1;
  }
  return cells;
}

// Whether the paper changes the same way all round `cells`. Steps across borders are blind to uneven light.
bool is_shaded(const RuleClues& clues, const std::vector<int>& cells) {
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
  return median(shade) > std::max(0.035F, 2.5F * median(noise)) &&
         quantile(shade, 0.12F) > 0.3F * median(shade);
}

bool has_drawn_diagonals(const RuleClues& clues) {
  const int size = clues.size;
  int falling = 0;
  int rising = 0;
  for (int row = 0; row < size; ++row) {
    falling += static_cast<int>(clues.is_marked(row * size + row, kFallingDiagonal));
    rising += static_cast<int>(clues.is_marked(row * size + size - 1 - row, kRisingDiagonal));
  }
  return 3 * std::min(falling, rising) >= 2 * size;
}

}  // namespace

Layout with_marked_groups(Layout layout, const RuleClues& clues) {
  for (const auto& [diagonals, windows] : {std::pair{true, true}, {true, false}, {false, true}}) {
    Layout marked = layout;
    marked.diagonals = diagonals;
    marked.windows = windows;
    if ((windows && layout.size != 9) || !is_shaded(clues, extra_cells(marked))) continue;
    layout = std::move(marked);
    break;
  }
  layout.diagonals |= has_drawn_diagonals(clues);
  return layout;
}

bool has_unexplained_marks(const RuleClues& clues, const Layout& layout, const Board& givens) {
  constexpr int kEnoughCells = 3;
  constexpr int kEnoughBorders = 6;
  int marked = 0;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    const bool slashed = clues.is_marked(cell, kFallingDiagonal) || clues.is_marked(cell, kRisingDiagonal);
    marked += static_cast<int>(clues.is_marked(cell, kForeignMark) || (slashed && !layout.diagonals));
  }
  if (marked >= kEnoughCells || clues.has_outside_clues) return true;
  if (!layout.cages.empty()) return false;

  const std::vector<Border> borders = borders_of(layout.size);
  const std::vector<float> changes = colour_changes(clues);
  const std::vector<int> extra = extra_cells(layout);
  int unexplained = 0;
  for (std::size_t index = 0; index < borders.size(); ++index) {
    const auto [a, b] = borders[index];
    const bool alike = layout.regions[a] == layout.regions[b] && extra[a] == extra[b] &&
                       (givens[a] == 0) == (givens[b] == 0);
    unexplained += static_cast<int>(alike && changes[index] > 1.5F);
  }
  return unexplained >= kEnoughBorders;
}

}  // namespace lens
