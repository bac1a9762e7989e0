#pragma once

#include "puzzle/shape.hpp"
#include "puzzle/value_set.hpp"

namespace lens {

// The player's work. Each list is empty, or has an item for every cell.
struct Play {
  static constexpr int kColourCount = 9;

  Board entries;
  std::vector<ValueSet> centre_notes;
  std::vector<ValueSet> corner_notes;
  std::vector<ValueSet> colours;  // by their numbers

  // Of both kinds.
  [[nodiscard]] ValueSet notes_in(Cell cell) const {
    return (centre_notes.empty() ? 0 : centre_notes[cell]) | (corner_notes.empty() ? 0 : corner_notes[cell]);
  }

  bool operator==(const Play&) const = default;
};

}  // namespace lens
