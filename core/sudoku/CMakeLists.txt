lens_library(sudoku SOURCES rules.cpp partition.cpp random_layout.cpp solver.cpp generator.cpp verdict.cpp puzzle_text.cpp links.cpp lz_string.cpp)
