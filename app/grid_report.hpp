#pragma once

#include "pipeline/snapshot.hpp"
#include "report.hpp"

namespace lens::app {

// The `grids` of a JSON line, as docs/command-line.md describes them.
Json grids_json(const Snapshot& snapshot, bool with_ids);

// The solution, or why there is none, for people.
std::string grid_text(const GridView& grid);

bool has_solved_grid(const Snapshot& snapshot);

// For short numbers in the JSON.
double rounded(double value, int decimals);

}  // namespace lens::app
