#pragma once

#include "coach/deduction.hpp"

namespace lens::coach {

// The empty cells among some with a known sum, and what they still have to add up to.
struct OpenSum {
  OpenSum(const Position& position, const Cells& all, int total);

  // Takes away what no way of making the sum uses, given what each cell may hold. False if there is none.
  bool narrow(const Position& position, Options& values) const;
  // Settles its only cell.
  void conclude(const Position& position, Deduction& step) const;
  // Such as "1+6, 2+5 or 3+4"; empty if they are too many to list.
  [[nodiscard]] std::string ways_text(const Position& position) const;

  Cells cells;
  int sum;
  bool all_differ = true;
  std::vector<ValueSet> ways;  // if they all differ: the sets of values that the placed digits allow
};

}  // namespace lens::coach
