lens_library(fuzzed_parsers SOURCES parsers.cpp LIBRARIES lens_test_support)

# Compiled with any compiler, so that it keeps up; only Clang can link it.
add_library(lens_fuzz_entry OBJECT libfuzzer_entry.cpp)
target_link_libraries(lens_fuzz_entry PUBLIC lens_fuzzed_parsers)
if(LENS_SANITIZERS MATCHES fuzzer)
  add_executable(lens-fuzz)
  target_link_libraries(lens-fuzz PRIVATE lens_fuzz_entry -fsanitize=fuzzer)
endif()
