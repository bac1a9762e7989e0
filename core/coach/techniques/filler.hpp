#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// What a house demands, for a Filler.
Constraint every_digit_in(const HouseCells& house);

// Goes through the ways to fill the cells of some constraints, in which those that see each other differ. Its
// answers err towards "possible" once its tries are used up.
class Filler {
 public:
  static constexpr int kMostCells = 12;  // that are empty

  // `constraints` must outlive it.
  Filler(const Position& position, std::span<const Constraint> constraints, const Cells& cells,
         const Options& options, int tries);

  using Filling = std::array<ValueSet, kMostCells>;  // of the empty cells, in their order

  [[nodiscard]] bool can_fill() { return can_fill({}, 0); }
  [[nodiscard]] ValueSet usable(Cell cell);
  [[nodiscard]] bool can_spare(const Cells& cells, int value);
  // None if there are more than `most`, or if its tries do not last.
  [[nodiscard]] std::vector<Filling> all(std::size_t most) &&;

 private:
  bool can_fill(const Cells& limited, ValueSet allowed);
  bool fill(unsigned decided);

  const Position& position_;
  std::span<const Constraint> constraints_;
  std::vector<Cell> open_;
  Options values_;
  Filling first_{};
  std::vector<Filling> found_;
  std::size_t goes_on_up_to_ = 0;  // fillings
  int tries_left_;
};

}  // namespace lens::coach
