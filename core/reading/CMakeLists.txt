lens_library(reading
  SOURCES network.cpp upright.cpp page_font.cpp evidence.cpp learned_digits.cpp symbols.cpp grid_reader.cpp
          typed_entries.cpp
  USES lens_vision lens_sudoku opencv_dnn)
lens_embed(lens_reading quick_model ${PROJECT_SOURCE_DIR}/assets/quick.onnx)
lens_embed(lens_reading close_model ${PROJECT_SOURCE_DIR}/assets/close.onnx)
