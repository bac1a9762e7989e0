add_executable(lens-bench
  evidence.cpp
  main.cpp pencil_notes.cpp classic_baseline.cpp accuracy.cpp labels.cpp handwriting.cpp stress.cpp vision_speed.cpp program_speed.cpp soak.cpp
  logic_speed.cpp technique_cases.cpp limits.cpp long_lists.cpp traps.cpp calibration.cpp network_readings.cpp
  playing.cpp rules_texts.cpp reworded_rules.cpp key_latency.cpp x_window.cpp)
target_link_libraries(lens-bench PRIVATE lens_test_support lens_coach lens_training opencv_ml CLI11::CLI11 X11::X11)
target_compile_definitions(lens-bench PRIVATE LENS_FAKE_CAMERA_LIBRARY="$<TARGET_FILE:lens-fake-camera>")
add_dependencies(lens-bench lens-fake-camera sudoku-lens)
