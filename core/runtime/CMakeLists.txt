# The tests build these a second time, with ThreadSanitizer.
set(LENS_THREAD_SOURCES capture.cpp worker.cpp recorder.cpp live_runner.cpp CACHE INTERNAL "")

lens_library(runtime
  SOURCES ${LENS_THREAD_SOURCES} offline_runner.cpp source.cpp board_keeper.cpp learned_store.cpp interrupt.cpp
  USES lens_overlay lens_media lens_synth nlohmann_json::nlohmann_json Threads::Threads)
