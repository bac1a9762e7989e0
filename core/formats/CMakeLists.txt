lens_folder(formats FOLDERS puzzle LIBRARIES nlohmann_json::nlohmann_json ZLIB::ZLIB)
