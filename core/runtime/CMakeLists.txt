lens_library(runtime
  SOURCES offline_runner.cpp live_runner.cpp source.cpp detached_source.cpp capture.cpp recorder.cpp
          board_keeper.cpp learned_store.cpp settings_file.cpp
  USES lens_overlay lens_media lens_synth nlohmann_json::nlohmann_json Threads::Threads)
