#include "pipeline/sightings.hpp"

#include "read/digits/symbols.hpp"

namespace lens {

Shape Sightings::bare_shape() const {
  if (clues.joined) return *clues.joined;
  return clues.size == kDigitCount
             ? Shape()
             : Shape::with_regions(clues.size, std::vector<int>(cells.size(), Shape::kNoRegion));
}

const CellSighting& Sightings::of(Cell cell) const {
  return cells[clues.joined ? clues.joined->square_of(cell) : cell];
}

Board Sightings::printed_symbols() const {
  Board symbols;
  symbols.reserve(cells.size());
  for (const CellSighting& cell : cells) symbols.push_back(printed_symbol(cell.content.odds()));
  return symbols;
}

std::vector<bool> Sightings::clear_squares() const {
  std::vector<bool> is_clear;
  is_clear.reserve(cells.size());
  for (const CellSighting& cell : cells) is_clear.push_back(!cell.is_hidden());
  return is_clear;
}

}  // namespace lens
