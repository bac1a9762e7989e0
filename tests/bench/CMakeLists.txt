add_executable(lens-bench
  main.cpp classic_baseline.cpp accuracy.cpp labels.cpp handwriting.cpp stress.cpp vision_speed.cpp program_speed.cpp soak.cpp
  logic_speed.cpp technique_cases.cpp)
target_link_libraries(lens-bench PRIVATE lens_test_support lens_coach opencv_ml CLI11::CLI11)
