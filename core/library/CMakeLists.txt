lens_optimise_lightly()
lens_folder(library FOLDERS puzzle LIBRARIES SQLite3::SQLite3 nlohmann_json::nlohmann_json)
