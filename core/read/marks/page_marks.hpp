#pragma once

#include "puzzle/evidence.hpp"
#include "read/marks/options.hpp"
#include "read/marks/regions.hpp"

namespace lens {

// What the cell networks and the lines tell of a page's rules.
struct PageMarks {
  RegionReading regions;
  std::optional<MarkChoice> cages;
  Marks houses;  // shaded windows or diagonals, and lines along the diagonals
  bool has_unread_marks = false;
};

// `givens` are as they seem, since some pages shade the cells that have one.
PageMarks read_page_marks(const RuleClues& clues, const Board& givens, const MarkOptions& options);

}  // namespace lens
