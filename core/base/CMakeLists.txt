lens_folder(base LIBRARIES opencv_core)
