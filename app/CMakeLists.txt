lens_optimise_lightly()
add_executable(sudoku-lens
  main.cpp report.cpp grid_report.cpp progress.cpp text_puzzles.cpp
  scan_inputs.cpp scan_command.cpp video_command.cpp solve_command.cpp cameras_command.cpp library_command.cpp
  window_command.cpp)
lens_link(sudoku-lens
  FOLDERS base platform puzzle formats solve coach judge typeface vision read pipeline overlay media library sheet runtime
          ui/model ui/gl ui/windows
  LIBRARIES CLI11::CLI11)
target_compile_definitions(sudoku-lens PRIVATE LENS_VERSION="${PROJECT_VERSION}")
