add_library(lens_ui INTERFACE)
