lens_folder(read FOLDERS puzzle vision LIBRARIES opencv_dnn)
lens_embed(lens_read quick_model ${PROJECT_SOURCE_DIR}/assets/quick.onnx)
lens_embed(lens_read close_model ${PROJECT_SOURCE_DIR}/assets/close.onnx)
