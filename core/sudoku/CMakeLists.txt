lens_library(sudoku
  SOURCES rules.cpp solver.cpp box_search.cpp learning_search.cpp constraints.cpp sums.cpp generator.cpp
          verdict.cpp cage_verdict.cpp puzzle_text.cpp other_sizes_text.cpp puzzle_heading.cpp layout_text.cpp text_lines.cpp
          links.cpp lz_string.cpp partition.cpp random_layout.cpp)
