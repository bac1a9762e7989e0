#include "read/marks/page_marks.hpp"

#include "puzzle/partition.hpp"
#include "read/marks/cages.hpp"
#include "read/marks/regions.hpp"
#include "read/marks/shaded_houses.hpp"
#include "vision/samurai.hpp"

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
int count_unread_borders(const RuleClues& clues, const MarkedHouses& houses, const Evidence& evidence,
                         const UnreadMarkOptions& options) {
  const std::vector<Border> borders = borders_of(clues.size);
  const std::vector<float> changes = colour_changes(clues);
  const std::vector<int>& regions = evidence.layout.shape.regions();
  const Board givens = likeliest_givens(evidence.givens);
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

void read_page_marks(const RuleClues& clues, float max_cost, const MarkOptions& options, Evidence& evidence) {
  if (clues.size == kSamuraiSide) return;
  const RegionReading regions = read_regions(clues, options.regions);
  evidence.layout.shape = regions.shape;
  evidence.is_shape_assumed = !regions.is_confirmed;
  const bool has_cages = clues.has_cages();
  if (has_cages) evidence.marks.push_back(read_cages(clues, max_cost, options.cages));
  if (!regions.shape.has_even_regions()) return;

  const MarkedHouses houses = read_marked_houses(clues, regions.shape, options.shading);
  evidence.decoration = houses.marks;
  // Cages may be coloured, so on their pages a change of colour says nothing.
  evidence.has_unread_marks = count_unread_cells(clues, houses) >= options.unread.min_cells ||
                              (!has_cages && count_unread_borders(clues, houses, evidence, options.unread) >=
                                                 options.unread.min_borders);
}

}  // namespace lens
