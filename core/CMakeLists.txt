foreach(library sudoku typeface vision reading pipeline overlay media synth runtime)
  add_subdirectory(${library})
endforeach()
