#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// Goes through the ways to fill the cells of some constraints, in which those that see each other differ. Its
// answers err towards "possible" once its tries are used up.
class Filler {
 public:
  static constexpr int kMostCells = 12;  // that are empty

  // `constraints` must outlive it.
  Filler(const Position& position, std::span<const Constraint> constraints, const Cells& cells,
         const Options& options, int tries);

  [[nodiscard]] ValueSet usable(Cell cell);
  [[nodiscard]] bool can_spare(const Cells& cells, int value);

 private:
  using Filling = std::array<ValueSet, kMostCells>;  // by the order of `open_`

  bool can_fill(const Cells& limited, ValueSet allowed);
  bool fill(unsigned decided);

  const Position& position_;
  std::span<const Constraint> constraints_;
  std::vector<Cell> open_;
  Options values_;
  Filling first_{};
  std::vector<Filling> found_;
  int tries_left_;
};

}  // namespace lens::coach
