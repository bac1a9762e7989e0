lens_library(vision
  SOURCES pyramid.cpp mesh.cpp orientation.cpp rectify.cpp cell_cutter.cpp cell_colours.cpp
          line_probe.cpp smooth_field.cpp mesh_fit.cpp line_pattern.cpp
          seeds.cpp lattice.cpp grid_checks.cpp grid_window.cpp detector.cpp
          page_texture.cpp tracker.cpp signature.cpp print_style.cpp paper_model.cpp
  USES opencv_core opencv_imgproc $<TARGET_NAME_IF_EXISTS:opencv_geometry>)
target_compile_options(lens_vision PRIVATE -fopenmp-simd)  # the pragmas only; no threads
