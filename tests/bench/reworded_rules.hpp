#pragma once

#include "puzzle/rule.hpp"

// Sentences for `lens-bench rules-texts`. A pattern stands for each way to choose among its "{a|b}".
namespace lens::bench {

struct RuleChange {
  std::string_view sort;
  std::string_view pattern;
  // Of the digits in the clue's cells, and its number if it has one.
  bool (*holds)(const std::vector<int>& digits, int number);
};

struct RewordedRule {
  const RuleKind& (*kind)();
  int form = 0;
  int cell_count = 0;
  std::vector<std::string_view> patterns;  // that keep its usual meaning
  std::vector<RuleChange> changes;
};

const std::vector<RewordedRule>& reworded_rules();

inline constexpr std::string_view kOpenings =
    "{|Normal sudoku rules apply. |Standard Sudoku rules apply.\n|Place 1-9 once in every row, column and "
    "box. |"
    "Hello! Classic sudoku rules apply. |Fill the grid so that no digit repeats in a row, column or 3x3 "
    "box.\n\n}";
inline constexpr std::string_view kClosings =
    "{||| Have fun!| Good luck.|\nThanks to Mira for testing.| I made this on a rainy day in Porto.|"
    " Happy birthday, Tom!| The grid is covered in fog, which correct digits clear.}";

}  // namespace lens::bench
