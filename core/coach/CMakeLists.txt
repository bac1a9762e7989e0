lens_library(coach
  SOURCES coach.cpp position.cpp wording.cpp deduction.cpp techniques.cpp strong_links.cpp trial.cpp
          open_sum.cpp singles.cpp intersections.cpp subsets.cpp fish.cpp turbot_fish.cpp wings.cpp
          unique_rectangles.cpp bug.cpp colouring.cpp almost_locked_sets.cpp chains.cpp forcing_chains.cpp
          nested_chains.cpp cages.cpp rule_of_45.cpp
  USES lens_sudoku)
