#pragma once

#include "overlay/disclosure.hpp"
#include "pipeline/snapshot.hpp"
#include "report.hpp"

namespace lens::app {

// The fields that not every command gives a grid.
struct GridExtras {
  bool id = false;
  bool links = false;
};

// The `grids` of a JSON line, as docs/command-line.md describes them.
Json grids_json(const Snapshot& snapshot, GridExtras extras);

// For people: what the mode tells of a grid, or why it is not solved.
std::string grid_text(const GridView& grid, const Disclosure& disclosure);

// A line each, or nothing: the kind and the difficulty; the links.
std::string rating_text(const GridView& grid);
std::string links_text(const GridView& grid);

bool has_solved_grid(const Snapshot& snapshot);

// For short numbers in the JSON.
double rounded(double value, int decimals);

}  // namespace lens::app
