set(LENS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${LENS_WARNINGS_AS_ERRORS}>:-Werror>)

# What every target of this project is compiled with.
add_library(lens_options INTERFACE)
target_include_directories(lens_options INTERFACE ${PROJECT_SOURCE_DIR}/core)
target_compile_options(lens_options INTERFACE ${LENS_WARNINGS}
  -fno-math-errno -fno-trapping-math)  # lets loops over floats be vectorised; results are unchanged
if(LENS_SANITIZERS)
  target_compile_options(lens_options INTERFACE
    -fsanitize=${LENS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(lens_options INTERFACE -fsanitize=${LENS_SANITIZERS})
endif()

# lens_library(NAME SOURCES file... USES target...) makes the static library lens_NAME.
function(lens_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_library(lens_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(lens_${name} PUBLIC lens_options ${ARG_USES})
endfunction()
