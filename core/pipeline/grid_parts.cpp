#include "pipeline/grid_parts.hpp"

namespace lens {
namespace {

// `cells` are those of the whole that the part has, in its order.
PageReading part_of_reading(const PageReading& whole, const std::vector<Cell>& cells) {
  const auto values = [&]<typename Values>(const Values& all) {
    Values part;
    for (std::size_t i = 0; i < cells.size() && !all.empty(); ++i) part.push_back(all[cells[i]]);
    return part;
  };
  const auto among = [&](const std::vector<Cell>& all) {
    std::vector<Cell> part;
    for (Cell cell = 0; cell < std::ssize(cells); ++cell) {
      if (std::ranges::binary_search(all, cells[cell])) part.push_back(cell);
    }
    return part;
  };
  const Verdict& verdict = whole.verdict;
  PageReading part{.verdict = {verdict.status,
                               {{}, values(whole.givens())},
                               values(verdict.solution),
                               among(verdict.corrected),
                               among(verdict.conflicts),
                               among(verdict.doubtful)},
                   .reason = whole.reason,
                   .entries = {.values = values(whole.entries.values),
                               .illegible = among(whole.entries.illegible),
                               .mistakes = among(whole.entries.mistakes),
                               .notes = values(whole.entries.notes)}};
  if (verdict.guess) part.verdict.guess = Guess{verdict.guess->layout, values(verdict.guess->solution)};
  return part;
}

}  // namespace

GridView part_of_joined(const GridView& whole, cv::Point origin) {
  GridView part{.lines = {whole.lines.mesh.part_at(origin)}, .coaching = whole.coaching};
  if (!whole.reading) return part;
  std::vector<Cell> cells;
  for (int row = 0; row < kPartSize; ++row) {
    for (int column = 0; column < kPartSize; ++column)
      cells.push_back(*whole.reading->layout().shape.cell_at({origin.y + row, origin.x + column}));
  }
  part.reading = std::make_shared<const PageReading>(part_of_reading(*whole.reading, cells));
  return part;
}

}  // namespace lens
