find_package(ZLIB REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lens-export-cells ${sources})
lens_link(lens-export-cells FOLDERS puzzle solve typeface vision read synth LIBRARIES CLI11::CLI11 ZLIB::ZLIB)
