lens_optimise_lightly()
# What the session is made of, and so what each folder here sees.
set(core_folders base platform puzzle formats solve coach judge typeface vision read pipeline overlay media library sheet runtime)
foreach(folder model gl panels windows)
  add_subdirectory(${folder})
endforeach()
