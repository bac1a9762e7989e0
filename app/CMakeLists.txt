lens_optimise_lightly()
set(quick_folders base platform_quick puzzle formats solve coach judge typeface vision read pipeline overlay media_quick library
    sheet runtime_quick)

add_library(lens_quick_commands STATIC
  command_line.cpp report.cpp grid_report.cpp progress.cpp text_puzzles.cpp scan_inputs.cpp scan_command.cpp solve_command.cpp
  generate_command.cpp)
lens_link(lens_quick_commands FOLDERS ${quick_folders} LIBRARIES CLI11::CLI11)
target_compile_definitions(lens_quick_commands PRIVATE LENS_VERSION="${PROJECT_VERSION}")

set(full sudoku-lens)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(full sudoku-lens-full)
endif()
add_executable(${full} full_main.cpp video_command.cpp cameras_command.cpp library_command.cpp window_command.cpp)
lens_link(${full} FOLDERS ${quick_folders} platform media runtime ui/model ui/gl ui/windows LIBRARIES lens_quick_commands)

if(TARGET sudoku-lens-full)
  add_library(sudoku-lens-codecs MODULE codecs_module.cpp)
  lens_link(sudoku-lens-codecs FOLDERS media)
  set_target_properties(sudoku-lens-codecs PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

  add_executable(sudoku-lens quick_main.cpp)
  lens_link(sudoku-lens FOLDERS ${quick_folders} LIBRARIES lens_quick_commands)
  target_compile_definitions(sudoku-lens PRIVATE LENS_FULL_PROGRAM="$<TARGET_FILE_NAME:sudoku-lens-full>")
  add_dependencies(sudoku-lens sudoku-lens-full sudoku-lens-codecs)
  foreach(target sudoku-lens sudoku-lens-codecs)
    target_link_options(${target} PRIVATE LINKER:--as-needed)
  endforeach()
endif()
