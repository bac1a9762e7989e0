#include "pipeline/sightings.hpp"

#include "read/digits/symbols.hpp"
#include "vision/samurai.hpp"

namespace lens {
namespace {

const Shape& samurai_shape() {
  static const Shape shape = Shape::samurai();
  return shape;
}

}  // namespace

Shape Sightings::bare_shape() const {
  if (clues.size == kSamuraiSide) return samurai_shape();
  return clues.size == kDigitCount
             ? Shape()
             : Shape::with_regions(clues.size, std::vector<int>(cells.size(), Shape::kNoRegion));
}

const CellSighting& Sightings::of(Cell cell) const {
  return cells[clues.size == kSamuraiSide ? samurai_shape().square_of(cell) : cell];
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
