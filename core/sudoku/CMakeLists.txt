lens_library(sudoku SOURCES rules.cpp solver.cpp generator.cpp verdict.cpp puzzle_text.cpp links.cpp lz_string.cpp)
