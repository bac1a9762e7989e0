foreach(folder base platform puzzle formats solve coach judge typeface vision read pipeline overlay media synth runtime)
  add_subdirectory(${folder})
endforeach()
