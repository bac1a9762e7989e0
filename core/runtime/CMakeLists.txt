lens_optimise_lightly()
lens_folder(runtime
  FOLDERS base platform puzzle formats solve coach judge typeface vision read pipeline overlay media synth library sheet
  LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)
