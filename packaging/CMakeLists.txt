include(GNUInstallDirs)

set(parts sudoku-lens)
if(TARGET sudoku-lens-full)
  # The parts find each other in their own folder, so the command is a link into it.
  list(APPEND parts sudoku-lens-full sudoku-lens-codecs)
  install(TARGETS ${parts} DESTINATION lib/sudoku-lens)
  file(CREATE_LINK ../lib/sudoku-lens/sudoku-lens ${CMAKE_CURRENT_BINARY_DIR}/sudoku-lens SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sudoku-lens DESTINATION bin)
else()
  install(TARGETS sudoku-lens)
endif()
# Libraries outside the system's folders, such as a conda environment's, are still found once it is installed.
set_target_properties(${parts} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES sudoku-lens.desktop DESTINATION ${data}/applications)
install(FILES sudoku-lens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES completion/sudoku-lens.bash DESTINATION ${data}/bash-completion/completions RENAME sudoku-lens)
install(FILES completion/sudoku-lens.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _sudoku-lens)
install(FILES completion/sudoku-lens.fish DESTINATION ${data}/fish/vendor_completions.d)

find_program(GZIP gzip)
function(install_compressed source name destination)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
  configure_file(${source} ${file} @ONLY)
  if(GZIP)  # CMake's own would add the time, and the package would differ with each build
    execute_process(COMMAND ${GZIP} --best --no-name --keep --force ${file} COMMAND_ERROR_IS_FATAL ANY)
    string(APPEND file .gz)
  endif()
  install(FILES ${file} DESTINATION ${destination})
endfunction()
install_compressed(sudoku-lens.1.in sudoku-lens.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(../CHANGELOG.md changelog ${CMAKE_INSTALL_DOCDIR})

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/manual)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${PROJECT_SOURCE_DIR}/docs/credits.md credits)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${licence}\n${credits}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../LICENSE ../docs/credits.md)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(licences.cmake)
include(debian.cmake)
