# lens_embed(TARGET NAME FILE) has the assembler include FILE in TARGET. "embedded/NAME.hpp" then declares
# `std::string_view lens::embedded::NAME()`.
function(lens_embed target name file)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${root}/embedded/${name}.hpp CONTENT
    "#pragma once\n#include <string_view>\nnamespace lens::embedded { std::string_view ${name}(); }\n")
  if(APPLE)
    set(section .const_data)
  else()
    set(section ".section .rodata")
  endif()
  string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" quoted_path "${file}")
  # The hash changes the source with the file, for compiler caches, which do not see what the assembler reads.
  file(SHA1 ${file} hash)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${root}/${name}.cpp @ONLY)
  target_sources(${target} PRIVATE ${root}/${name}.cpp)
  set_source_files_properties(${root}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} PRIVATE ${root})
endfunction()
