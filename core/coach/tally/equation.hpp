#pragma once

#include <map>

#include "coach/tally/part.hpp"

namespace lens::coach {

// Houses and sums, added and taken away: the cells, each times its weight, make `total`.
struct Equation {
  static Equation of_house(const Position& position, int house, Measure measure = {});
  // Nothing unless the constraint with that index is a sum.
  static std::optional<Equation> of_sum(const Position& position, int constraint);

  void add(const Equation& other, int times);
  // Those whose weight has that sign; all for 0.
  [[nodiscard]] Cells cells(int sign = 0) const;
  // Likewise.
  [[nodiscard]] std::vector<const HouseCells*> houses_with(const Position& position, int sign) const;
  // What the empty cells have to make.
  [[nodiscard]] int open_total(const Position& position) const;

  Measure measure;
  std::map<Cell, int> weights;
  int total = 0;
  std::vector<Citation::House> houses;
  std::vector<Citation::Clue> sums;
};

// Its two sides, to be drawn.
std::vector<Share> sides_of(const Equation& equation);

// The sentences of the rules that its sums come from.
std::vector<std::string> rules_of(const Position& position, const Equation& equation);

// Such as " (counted twice)"; nothing for once.
std::string counted_text(int times);

// Such as "r1c1+2×r1c2−r3c3".
std::string terms_text(const Position& position, std::span<const Constraints::Term> terms);

// Such as "rows 1 and 2 and box 3 (counted twice)", of the houses that count with that sign.
std::string houses_text(const Position& position, const Equation& equation, int sign);

// Where an equation of sums comes from, and what it says of the empty cells. It has no full stop.
std::string sum_text(const Position& position, const Equation& equation);

}  // namespace lens::coach
