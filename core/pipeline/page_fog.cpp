#include "pipeline/page_fog.hpp"

namespace lens {

std::vector<Cell> cells_in_fog(const PageReading& reading, Board entries) {
  if (!reading.stated || !reading.stated->fog) return {};
  entries.resize(reading.givens().size());
  // A digit that has lit up a given goes on shining, though the given is shown in its place.
  for (const auto& [cell, entry] : reading.corrections.entries) {
    if (reading.givens()[cell] != 0) entries[cell] = entry;
  }
  return fogged_cells(*reading.stated->fog, reading.layout().shape, entries,
                      reading.solved() ? reading.verdict.solution : reading.stated->setters_solution);
}

}  // namespace lens
