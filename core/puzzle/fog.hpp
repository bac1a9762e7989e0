#pragma once

#include "puzzle/shape.hpp"

namespace lens {

// What hides a puzzle's clues until right digits are placed. It changes no rule. Each list is in order.
struct Fog {
  // Its cells are lit once all of its triggers hold the right digit.
  struct Lamp {
    std::vector<Cell> triggers;
    std::vector<Cell> cells;

    bool operator==(const Lamp&) const = default;
  };

  std::vector<Cell> lit;    // at the start
  std::vector<Lamp> lamps;  // without any, a right digit lights its cell and the eight around it

  bool operator==(const Fog&) const = default;
};

// A cell and those that touch it, in order.
std::vector<Cell> block_around(const Shape& shape, Cell cell);

// In order. `entries` may be empty. So may `solution`, and then every entry counts as right.
std::vector<Cell> fogged_cells(const Fog& fog, const Shape& shape, const Board& entries,
                               const Board& solution);

// `digits`, with those cells empty.
Board without(Board digits, const std::vector<Cell>& cells);

}  // namespace lens
