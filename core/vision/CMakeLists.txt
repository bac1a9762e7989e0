lens_folder(vision LIBRARIES opencv_core opencv_imgproc $<TARGET_NAME_IF_EXISTS:opencv_geometry>)
target_compile_options(lens_vision PRIVATE -fopenmp-simd)  # the pragmas only; no threads
