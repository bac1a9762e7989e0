lens_library(layout
  SOURCES rule_clues.cpp regions.cpp extra_groups.cpp cage_guesses.cpp
  USES lens_reading lens_sudoku)
