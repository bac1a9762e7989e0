add_executable(sudoku-lens
  main.cpp report.cpp grid_report.cpp progress.cpp
  layout_json.cpp typed_puzzles.cpp
  scan_command.cpp video_command.cpp solve_command.cpp cameras_command.cpp window_command.cpp)
target_link_libraries(sudoku-lens PRIVATE lens_coach lens_runtime lens_ui CLI11::CLI11)
target_compile_definitions(sudoku-lens PRIVATE LENS_VERSION="${PROJECT_VERSION}")
