#include "read/marks/page_marks.hpp"

#include "puzzle/partition.hpp"
#include "read/marks/cages.hpp"
#include "read/marks/shaded_houses.hpp"

namespace lens {
namespace {

int count_unread_cells(const RuleClues& clues, const MarkedHouses& houses) {
  int count = 0;
  for (Cell cell = 0; cell < std::ssize(clues.marks); ++cell) {
    const bool slashed = clues.is_marked(cell, kFallingDiagonal) || clues.is_marked(cell, kRisingDiagonal);
    count += static_cast<int>(clues.is_marked(cell, kForeignMark) || (slashed && !houses.has_diagonals));
  }
  return count;
}

// Changes of colour that neither the regions, the marked houses nor the places of the givens account for.
int count_unread_borders(const RuleClues& clues, const MarkedHouses& houses, const Shape& shape,
                         const Board& givens, const UnreadMarkOptions& options) {
  const std::vector<Border> borders = borders_of(clues.size);
  const std::vector<float> changes = colour_changes(clues);
  const std::vector<int>& regions = shape.regions();
  int count = 0;
  for (std::size_t index = 0; index < borders.size(); ++index) {
    const auto [a, b] = borders[index];
    const bool alike = regions[a] == regions[b] && houses.covered[a] == houses.covered[b] &&
                       (givens[a] == 0) == (givens[b] == 0);
    count += static_cast<int>(alike && changes[index] > options.min_colour_change);
  }
  return count;
}

}  // namespace

PageMarks read_page_marks(const RuleClues& clues, const Board& givens, const MarkOptions& options) {
  if (clues.joined) return {.regions = {*clues.joined, true}};
  PageMarks page{read_regions(clues, options.regions)};
  const Shape& shape = page.regions.shape;
  if (clues.has_cages()) page.cages = read_cages(clues, options.cages);
  if (!shape.has_even_regions()) return page;

  const MarkedHouses houses = read_marked_houses(clues, shape, options.shading);
  page.houses = houses.marks;
  // Cages may be coloured, so on their pages a change of colour says nothing.
  page.has_unread_marks = count_unread_cells(clues, houses) >= options.unread.min_cells ||
                          (!page.cages && count_unread_borders(clues, houses, shape, givens,
                                                               options.unread) >= options.unread.min_borders);
  return page;
}

}  // namespace lens
