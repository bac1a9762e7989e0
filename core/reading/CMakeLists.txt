lens_library(reading
  SOURCES network.cpp upright.cpp page_font.cpp evidence.cpp learned_digits.cpp
  USES lens_vision opencv_dnn)
lens_embed(lens_reading model ${PROJECT_SOURCE_DIR}/assets/cells.onnx)
