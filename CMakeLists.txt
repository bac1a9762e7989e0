cmake_minimum_required(VERSION 3.25)
project(sudoku-lens VERSION 1.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Most of a file's compile time goes to the libraries' headers, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile each target's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Files per batch")

option(LENS_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(LENS_TESTS "Build the tests and benchmarks" OFF)
set(LENS_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

include(cmake/targets.cmake)
include(cmake/embed.cmake)
include(third_party/dependencies.cmake)
include(third_party/fonts.cmake)
include(third_party/window.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(training)
add_subdirectory(packaging)

if(LENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
