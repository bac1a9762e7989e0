find_package(ZLIB REQUIRED)
add_executable(lens-export-cells export_cells.cpp handwriting_samples.cpp synthetic_cells.cpp photo_cells.cpp)
lens_link(lens-export-cells FOLDERS puzzle solve typeface vision read synth LIBRARIES CLI11::CLI11 ZLIB::ZLIB)
