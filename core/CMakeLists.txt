foreach(folder base platform puzzle formats solve coach judge typeface vision read pipeline overlay media synth library sheet runtime)
  add_subdirectory(${folder})
endforeach()
