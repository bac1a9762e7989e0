lens_optimise_lightly()
find_package(doctest REQUIRED)
find_package(X11 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)

lens_library(test_support
  SOURCES support/plain_solver.cpp support/sample_puzzles.cpp support/staging.cpp support/kinds.cpp
          support/scratch_folder.cpp support/process.cpp support/picture_formats.cpp support/evidence_file.cpp
          support/playback.cpp support/stream_server.cpp support/traps.cpp support/variant_traps.cpp
          support/open_grid.cpp support/worded_traps.cpp support/hidden_traps.cpp support/trap_picture.cpp
          support/disguises.cpp support/labelled_readings.cpp support/pointing.cpp support/step_checker.cpp
  LIBRARIES lens_runtime lens_formats lens_library ZLIB::ZLIB PkgConfig::TurboJpeg)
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
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS unit/*_test.cpp scenarios/*_test.cpp)
lens_test_program(lens-tests ${test_files} fuzz/mutation_test.cpp)
target_link_libraries(lens-tests PRIVATE lens_fuzzed_parsers lens_ui_model)
set(can_be_packaged false)
if(OpenCV_DIR MATCHES ^/usr/lib/ AND EXISTS /etc/debian_version AND NOT LENS_SANITIZERS)
  set(can_be_packaged true)
endif()
target_compile_definitions(lens-tests PRIVATE
  LENS_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" LENS_BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  LENS_CAN_BE_PACKAGED=${can_be_packaged})
# conda-forge has no such font. Without it, its tests are listed as skipped.
find_file(LENS_ODD_FONT DSEG7Classic-Bold.ttf HINTS ${font_folders} PATH_SUFFIXES truetype/dseg)
target_compile_definitions(lens-tests PRIVATE LENS_ODD_FONT="${LENS_ODD_FONT}")
doctest_discover_tests(lens-tests PROPERTIES SKIP_REGULAR_EXPRESSION "test cases: +0 ")

# The threads and all that they hand to each other again, under ThreadSanitizer.
if(NOT LENS_SANITIZERS)  # which it cannot be combined with
  lens_test_program(lens-thread-tests unit/runtime/handoff_test.cpp unit/runtime/live_runner_test.cpp)
  foreach(library pipeline runtime)
    get_target_property(sources lens_${library} SOURCES)
    target_sources(lens-thread-tests PRIVATE ${sources})
  endforeach()
  target_compile_options(lens-thread-tests PRIVATE -fsanitize=thread -g1)
  target_link_options(lens-thread-tests PRIVATE -fsanitize=thread)
  set_target_properties(lens-thread-tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME "threads under ThreadSanitizer"
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/run-sanitized $<TARGET_FILE:lens-thread-tests>)
endif()

# Without lens_options, and so without sanitizers: it is also preloaded into xdotool and ffmpeg.
add_library(lens-fake-camera MODULE support/fake_camera.cpp)
target_compile_options(lens-fake-camera PRIVATE ${LENS_WARNINGS})
target_link_libraries(lens-fake-camera PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

add_library(lens-keep-libraries MODULE support/keep_libraries.cpp)
set(preloaded $<TARGET_FILE:lens-fake-camera>)
if(LENS_SANITIZERS)
  string(APPEND preloaded :$<TARGET_FILE:lens-keep-libraries>)
endif()

foreach(action close grab)
  add_executable(lens-${action}-window support/${action}_window.cpp)
  target_link_libraries(lens-${action}-window PRIVATE lens_options X11::X11)
endforeach()

pkg_check_modules(PipeWire IMPORTED_TARGET libpipewire-0.3)
if(PipeWire_FOUND)
  add_executable(lens-share-screen support/share_screen.cpp)
  target_link_libraries(lens-share-screen PRIVATE lens_options PkgConfig::PipeWire)
endif()

lens_test_program(lens-window-tests
  window/coach_test.cpp window/play_test.cpp window/window_test.cpp window/camera_test.cpp
  window/stream_test.cpp window/recording_test.cpp window/painter_test.cpp window/home_test.cpp)
target_link_libraries(lens-window-tests PRIVATE lens_ui_windows)
target_compile_definitions(lens-window-tests PRIVATE LENS_CLOSE_WINDOW="$<TARGET_FILE:lens-close-window>"
                                                     LENS_GRAB_WINDOW="$<TARGET_FILE:lens-grab-window>"
                                                     LENS_HAS_PORTAL=$<BOOL:${Portal_FOUND}>
                                                     LENS_SUPPORT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/support")
add_dependencies(lens-window-tests lens-fake-camera lens-keep-libraries lens-close-window lens-grab-window)
foreach(suite window coach play home camera stream recording painter)
  add_test(NAME "${suite} under Xvfb"
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display env LD_PRELOAD=${preloaded}
                   $<TARGET_FILE:lens-window-tests> --test-suite=${suite})
  set_tests_properties("${suite} under Xvfb" PROPERTIES RESOURCE_LOCK xvfb COST 100)  # long, so started first
endforeach()

add_subdirectory(fuzz)
add_subdirectory(bench)
add_subdirectory(illustrations)

# The scores and the seed beside each network are those of that very file.
foreach(network quick close small-print marks)
  add_test(NAME "the ${network} network is the one that its record describes"
    COMMAND sh -c "grep -q \"$(sha256sum <${network}.onnx | cut -c-64)\" ${network}.json"
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets)
endforeach()
