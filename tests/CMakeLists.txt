find_package(doctest REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

lens_library(test_support
  SOURCES support/plain_solver.cpp support/sample_puzzles.cpp support/staging.cpp support/kinds.cpp support/process.cpp
  USES lens_runtime)
target_include_directories(lens_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(lens_test_support PRIVATE LENS_PROGRAM="$<TARGET_FILE:sudoku-lens>")

add_library(lens_test_main OBJECT support/main.cpp)
target_link_libraries(lens_test_main PUBLIC lens_test_support doctest::doctest)
# Tests spend their time in the libraries; optimising their own code only slows the build.
target_compile_options(lens_test_main PUBLIC -O0)

function(lens_test_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE lens_test_main)
  add_dependencies(${name} sudoku-lens)
endfunction()

include(doctest)
lens_test_program(lens-tests
  unit/sudoku/solver_test.cpp unit/sudoku/verdict_test.cpp unit/sudoku/puzzle_text_test.cpp
  unit/sudoku/links_test.cpp unit/coach/coach_test.cpp unit/coach/techniques_test.cpp
  unit/vision/mesh_test.cpp unit/vision/detector_test.cpp
  unit/reading/reading_test.cpp unit/pipeline/entries_test.cpp
  unit/overlay/ink_test.cpp unit/overlay/guidance_test.cpp
  unit/media/files_test.cpp unit/media/video_test.cpp
  unit/runtime/handoff_test.cpp unit/runtime/live_runner_test.cpp unit/runtime/learned_store_test.cpp
  unit/runtime/settings_file_test.cpp
  scenarios/photo_test.cpp scenarios/tracking_test.cpp scenarios/page_change_test.cpp
  scenarios/modes_test.cpp scenarios/pencil_work_test.cpp scenarios/variant_test.cpp
  scenarios/coaching_test.cpp scenarios/correction_test.cpp scenarios/command_line_test.cpp scenarios/typed_puzzles_test.cpp)
find_file(LENS_ODD_FONT DSEG7Classic-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES truetype/dseg REQUIRED)
target_compile_definitions(lens-tests PRIVATE LENS_ODD_FONT="${LENS_ODD_FONT}")
doctest_discover_tests(lens-tests)

# The threads and all that they hand to each other again, under ThreadSanitizer.
lens_test_program(lens-thread-tests unit/runtime/handoff_test.cpp unit/runtime/live_runner_test.cpp)
foreach(library pipeline runtime)
  get_target_property(sources lens_${library} SOURCES)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/core/${library}/)
  target_sources(lens-thread-tests PRIVATE ${sources})
endforeach()
target_compile_options(lens-thread-tests PRIVATE -fsanitize=thread -g1)
target_link_options(lens-thread-tests PRIVATE -fsanitize=thread)
set_target_properties(lens-thread-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME "threads under ThreadSanitizer"
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/run-sanitized $<TARGET_FILE:lens-thread-tests>)

add_library(lens-fake-camera MODULE support/fake_camera.cpp)
target_link_libraries(lens-fake-camera PRIVATE lens_options ${CMAKE_DL_LIBS})

lens_test_program(lens-window-tests
  unit/ui/cell_editor_test.cpp window/coach_test.cpp window/window_test.cpp window/camera_test.cpp window/painter_test.cpp)
target_link_libraries(lens-window-tests PRIVATE lens_ui)
target_compile_definitions(lens-window-tests PRIVATE LENS_FAKE_CAMERA="$<TARGET_FILE:lens-fake-camera>")
add_dependencies(lens-window-tests lens-fake-camera)
foreach(suite window coach camera painter)
  add_test(NAME "${suite} under Xvfb"
           COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x900x24 -noreset" $<TARGET_FILE:lens-window-tests> --test-suite=${suite})
  set_tests_properties("${suite} under Xvfb" PROPERTIES RESOURCE_LOCK xvfb)
endforeach()
add_test(NAME "cell editor" COMMAND lens-window-tests --test-suite=editor)

add_subdirectory(bench)
