#pragma once

#include "coach/position.hpp"

namespace lens::coach {

// Tallies are not made in larger grids, where the ways to fill a house are too many.
inline constexpr int kLargestTalliedSize = 9;

// What a digit adds to a tally: itself, or 1 if it is among the `counted` ones.
struct Measure {
  ValueSet counted = 0;

  [[nodiscard]] int of(int value) const {
    return counted == 0 ? value : static_cast<int>((counted & just(value)) != 0);
  }
  [[nodiscard]] int of_all(ValueSet values) const {
    int total = 0;
    for_each_value(values, [&](int value) { total += of(value); });
    return total;
  }
};

// Empty cells, each with a weight, whose total has a least value by itself.
struct Part {
  std::vector<Constraints::Term> terms;
  const Clue* clue = nullptr;      // if there is none, the cells all see each other
  std::span<const Constraint> by;  // those of the clue that it goes by
  std::vector<Cell> filled;        // by them together; none if it goes by their sets of digits
};

inline Cells cells_of(std::span<const Constraints::Term> terms) {
  Cells cells;
  for (const auto& term : terms) cells.add(term.cell);
  return cells;
}

// The least total of a part, in all and with each candidate of its cells.
struct Least {
  static constexpr int kNever = 1 << 20;

  int total = kNever;
  std::vector<std::array<int, kLargestTalliedSize>> with;  // by term, then by value - 1
};

// Nothing if the ways to fill it are too many to go through.
std::optional<Least> least_of(const Position& position, const Part& part, Measure measure,
                              const Options& options);

// The sets of digits that the cells of a cage or the like may hold. None for any other constraint.
std::span<const ValueSet> digit_sets_of(const Constraint& constraint, int size);

}  // namespace lens::coach
