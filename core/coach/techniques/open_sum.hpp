#pragma once

#include "coach/deduction.hpp"

namespace lens::coach {

// The empty cells among some with a known sum, and what they still have to add up to.
struct OpenSum {
  OpenSum(const Position& position, const Cells& all, int total);

  // Strikes the candidates that no way of making the sum uses, and places a last cell. `on_candidates` also
  // weighs what each cell may hold; otherwise only `ways` count.
  void narrow(const Position& position, Deduction& step, bool on_candidates) const;
  // Such as "1+6, 2+5 or 3+4"; empty if they are too many to list.
  [[nodiscard]] std::string ways_text(const Position& position) const;

  Cells cells;
  int sum;
  bool all_differ = true;
  std::vector<ValueSet> ways;  // if they all differ: the sets of values that the placed digits allow
};

}  // namespace lens::coach
