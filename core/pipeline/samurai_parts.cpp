#include "pipeline/samurai_parts.hpp"

#include "vision/samurai.hpp"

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
  return {.verdict = {verdict.status,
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
}

}  // namespace

GridView part_of_samurai(const GridView& whole, cv::Point origin) {
  std::vector<cv::Point2f> crossings = page_crossings(kSamuraiGridSize);
  for (cv::Point2f& point : crossings) point = whole.lines.mesh.to_frame(point + cv::Point2f(origin));
  GridView part{.lines = {{kSamuraiGridSize, std::move(crossings)}}, .coaching = whole.coaching};
  if (!whole.reading) return part;
  std::vector<Cell> cells;
  for (int row = 0; row < kSamuraiGridSize; ++row) {
    for (int column = 0; column < kSamuraiGridSize; ++column)
      cells.push_back(*whole.reading->layout().shape.cell_at({origin.y + row, origin.x + column}));
  }
  part.reading = std::make_shared<const PageReading>(part_of_reading(*whole.reading, cells));
  return part;
}

}  // namespace lens
