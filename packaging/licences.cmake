# Installs the licence of each embedded part, from the package that the part came from.

# The licence file of a conda package, which stays in the package cache. Empty if there is none.
function(lens_conda_licence result package)
  set(${result} "" PARENT_SCOPE)
  foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
    file(GLOB record ${prefix}/conda-meta/${package}-[0-9]*.json)
    if(record)
      file(READ ${record} fields)
      string(JSON unpacked ERROR_VARIABLE missing GET "${fields}" extracted_package_dir)
      file(GLOB licence ${unpacked}/info/licenses/LICENSE*)
      set(${result} ${licence} PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

function(lens_install_licence name debian_package conda_package)
  lens_conda_licence(licence ${conda_package})
  if(NOT licence)
    set(licence /usr/share/doc/${debian_package}/copyright)
  endif()
  if(EXISTS ${licence})
    file(REAL_PATH ${licence} licence)
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"The licence of ${name} was not found; add it before passing this on\")")
  endif()
endfunction()

lens_install_licence(inter fonts-inter font-inter)
# conda-forge's package of the icons lacks their licence, whose terms are Inter's.
lens_install_licence(font-awesome fonts-font-awesome font-inter)
lens_install_licence(dear-imgui libimgui-dev imgui)
# For the generated loader, which holds glad's code and Khronos's declarations.
lens_install_licence(glad python3-glad glad2)
# That file only refers to the licence of the declarations.
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
        RENAME apache-2.0.txt OPTIONAL)
lens_install_licence(cli11 libcli11-dev cli11)
lens_install_licence(nlohmann-json nlohmann-json3-dev nlohmann_json)
lens_install_licence(fmt libfmt-dev fmt)
