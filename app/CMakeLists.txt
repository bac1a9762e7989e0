# A library of its own, so that it can be fuzzed.
lens_library(grid_json SOURCES layout_json.cpp USES lens_sudoku nlohmann_json::nlohmann_json)
target_include_directories(lens_grid_json PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(sudoku-lens
  main.cpp report.cpp grid_report.cpp progress.cpp typed_puzzles.cpp
  scan_inputs.cpp scan_command.cpp video_command.cpp solve_command.cpp cameras_command.cpp window_command.cpp)
target_link_libraries(sudoku-lens PRIVATE lens_grid_json lens_coach lens_runtime lens_ui CLI11::CLI11)
target_compile_definitions(sudoku-lens PRIVATE LENS_VERSION="${PROJECT_VERSION}")
