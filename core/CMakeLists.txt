foreach(library sudoku coach typeface vision reading pipeline overlay media synth runtime)
  add_subdirectory(${library})
endforeach()
