lens_library(overlay
  SOURCES layers.cpp digit_atlas.cpp solution_layer.cpp debug_layers.cpp compose.cpp cpu_painter.cpp
  USES lens_pipeline lens_typeface fmt::fmt)
