set(LENS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${LENS_WARNINGS_AS_ERRORS}>:-Werror>)

# What every target of this project is compiled with.
add_library(lens_options INTERFACE)
target_compile_options(lens_options INTERFACE ${LENS_WARNINGS}
  -fno-math-errno -fno-trapping-math)  # lets loops over floats be vectorised; results are unchanged
if(LENS_SANITIZERS)
  target_compile_options(lens_options INTERFACE
    -fsanitize=${LENS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(lens_options INTERFACE -fsanitize=${LENS_SANITIZERS})
endif()

# For a folder whose code takes little time to run, and much to optimise.
macro(lens_optimise_lightly)
  add_compile_options($<$<CONFIG:Release>:-O1>)
endmacro()

# lens_link(TARGET FOLDERS name... [LIBRARIES target...]) lets TARGET include the headers of those folders of
# core and ui, and of no others. That is not passed on, so a target names every folder that it sees.
function(lens_link target)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES" ${ARGN})
  foreach(folder IN LISTS ARG_FOLDERS)
    string(REPLACE / _ name ${folder})
    target_link_libraries(${target} PUBLIC lens_${name})
    target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:lens_${name},LENS_INCLUDE_ROOT>)
  endforeach()
  target_link_libraries(${target} PUBLIC lens_options ${ARG_LIBRARIES})
endfunction()

# lens_folder(NAME [SOURCES file...] FOLDERS name... LIBRARIES target...) makes the present folder the library
# lens_NAME, whose headers are included as "NAME/file.hpp". Without SOURCES it takes every .cpp file below.
function(lens_folder folder)
  cmake_parse_arguments(ARG "" "" "SOURCES;FOLDERS;LIBRARIES" ${ARGN})
  if(NOT ARG_SOURCES)
    file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  string(REPLACE / _ name ${folder})
  add_library(lens_${name} STATIC ${ARG_SOURCES})
  lens_link(lens_${name} FOLDERS ${ARG_FOLDERS} LIBRARIES ${ARG_LIBRARIES})

  # An include root that holds this folder alone.
  set(root ${CMAKE_CURRENT_BINARY_DIR}/include)
  get_filename_component(parent ${root}/${folder} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)
  set_target_properties(lens_${name} PROPERTIES LENS_INCLUDE_ROOT ${root})
  target_include_directories(lens_${name} PRIVATE ${root})
endfunction()

# lens_quick_part(NAME SOURCES file... FOLDERS name... LIBRARIES target...) moves those files of the folder NAME to a
# library of their own, which FOLDERS names as NAME_quick. They need none of the libraries that are slow to load.
function(lens_quick_part folder)
  cmake_parse_arguments(ARG "" "" "SOURCES;FOLDERS;LIBRARIES" ${ARGN})
  get_target_property(rest lens_${folder} SOURCES)
  list(TRANSFORM ARG_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  list(REMOVE_ITEM rest ${ARG_SOURCES} ${paths})
  set_target_properties(lens_${folder} PROPERTIES SOURCES "${rest}")

  set(part lens_${folder}_quick)
  add_library(${part} STATIC ${paths})
  lens_link(${part} FOLDERS ${ARG_FOLDERS} LIBRARIES ${ARG_LIBRARIES})
  get_target_property(root lens_${folder} LENS_INCLUDE_ROOT)
  set_target_properties(${part} PROPERTIES LENS_INCLUDE_ROOT ${root})
  target_include_directories(${part} PRIVATE ${root})
  target_link_libraries(lens_${folder} PUBLIC ${part})
endfunction()

# lens_library(NAME SOURCES file... LIBRARIES target...) makes the library lens_NAME for the tests, which see
# every folder.
function(lens_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_library(lens_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(lens_${name} PUBLIC lens_options ${ARG_LIBRARIES})
  target_include_directories(lens_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
endfunction()
