#pragma once

#include "puzzle/rule.hpp"

namespace lens {

// What a cell counts as in the arithmetic of a rule: its digit, unless a modifier applies to it. A count may
// be a half, 0 or negative.
struct Valuation {
  int lowest_digit = 1;
  std::vector<Modifier> modifiers;  // in the order of their rules

  [[nodiscard]] bool is_plain() const { return lowest_digit == 1 && modifiers.empty(); }
  // `modifier` counts from 1, and is 0 for none.
  [[nodiscard]] double count_of(int value, int modifier = 0) const;
  // All that a cell may count as, rising.
  [[nodiscard]] std::vector<double> counts(int size) const;
};

Valuation valuation_of(const Layout& layout);

// The number of a rule's modifier among those of its layout, from 1.
int modifier_number(const Rule& rule, const Layout& layout);

// A rule of the layout that makes no sense with its digits or its modifiers. Null if there is none.
const Rule* misfit_in(const Layout& layout);

// What the cells of a filled grid count as, for the plain checks. Both must outlive it.
class Counts {
 public:
  Counts(const Layout& layout, const Board& full);

  [[nodiscard]] double operator[](Cell cell) const;
  [[nodiscard]] double sum_of(const std::vector<Cell>& cells) const;
  [[nodiscard]] std::vector<double> of(const std::vector<Cell>& cells) const;

 private:
  const Layout& layout_;
  const Board& full_;
  Valuation valuation_;
};

}  // namespace lens
