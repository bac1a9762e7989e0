lens_optimise_lightly()
set(folders base puzzle formats solve coach judge typeface vision read pipeline overlay library sheet)
lens_folder(runtime FOLDERS ${folders} platform media synth)
lens_quick_part(runtime SOURCES learned_store.cpp offline_runner.cpp puzzle_orders.cpp sheet_file.cpp short_links.cpp
  FOLDERS ${folders} platform_quick media_quick LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)
