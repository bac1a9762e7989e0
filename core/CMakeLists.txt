foreach(library platform sudoku coach typeface vision reading layout pipeline overlay media synth runtime)
  add_subdirectory(${library})
endforeach()
