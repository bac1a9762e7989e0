find_package(ZLIB REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/export_cells\\.cpp$")
set(folders puzzle solve typeface vision read synth)

# The calibration benchmark makes its pages with this too.
add_library(lens_training STATIC ${sources})
lens_link(lens_training FOLDERS ${folders} LIBRARIES ZLIB::ZLIB fmt::fmt)

add_executable(lens-export-cells export_cells.cpp)
lens_link(lens-export-cells FOLDERS ${folders} LIBRARIES lens_training CLI11::CLI11)
