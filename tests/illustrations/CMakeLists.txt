add_executable(lens-illustrate EXCLUDE_FROM_ALL stages.cpp)
target_link_libraries(lens-illustrate PRIVATE lens_test_support)
add_dependencies(lens-illustrate sudoku-lens)
