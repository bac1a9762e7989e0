lens_library(coach
  SOURCES coach.cpp position.cpp wording.cpp deduction.cpp techniques.cpp singles.cpp
  USES lens_sudoku)
