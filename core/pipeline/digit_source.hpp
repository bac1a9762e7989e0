#pragma once

#include <optional>

#include "pipeline/sightings.hpp"

namespace lens {

// Which of a page's digits are the player's, and which picture they are read in.
struct DigitSource {
  std::vector<Cell> set_in_type;    // by an app, so that they look printed; in order
  bool are_givens_written = false;  // the puzzle was copied out by hand, so only `set_in_type` are entries
  std::optional<std::size_t> restoration;  // an index into Sightings::restored
};

// The odds of a cell, in which only the player's digits count as written, whatever they look like.
inline ContentOdds odds_of(const CellSighting& seen, Cell cell, const DigitSource& source) {
  const ContentOdds odds = seen.content.odds();
  if (std::ranges::binary_search(source.set_in_type, cell)) return as_written(odds);
  return source.are_givens_written ? as_printed(odds) : odds;
}

}  // namespace lens
