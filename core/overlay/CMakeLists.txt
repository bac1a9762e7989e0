lens_library(overlay
  SOURCES layers.cpp digit_atlas.cpp guidance.cpp hint_stages.cpp
          sheet.cpp guidance_layer.cpp candidate_layer.cpp debug_layers.cpp compose.cpp
          caption_layout.cpp cpu_painter.cpp board_picture.cpp
  USES lens_pipeline lens_typeface fmt::fmt)
