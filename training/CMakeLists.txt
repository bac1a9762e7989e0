find_package(ZLIB REQUIRED)
add_executable(lens-export-cells export_cells.cpp handwriting_samples.cpp synthetic_cells.cpp photo_cells.cpp)
target_link_libraries(lens-export-cells PRIVATE lens_synth CLI11::CLI11 ZLIB::ZLIB)
