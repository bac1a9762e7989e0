# lens_embed(TARGET NAME FILE) compiles FILE into TARGET. "embedded/NAME.hpp" then declares
# `std::string_view lens::embedded::NAME()`.
function(lens_embed target name file)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${root}/embedded/${name}.hpp CONTENT
    "#pragma once\n#include <string_view>\nnamespace lens::embedded { std::string_view ${name}(); }\n")
  add_custom_command(
    OUTPUT ${root}/${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${root}/${name}.cpp
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    COMMENT "Embedding ${file}"
    VERBATIM)
  target_sources(${target} PRIVATE ${root}/${name}.cpp)
  set_source_files_properties(${root}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} PRIVATE ${root})
endfunction()
