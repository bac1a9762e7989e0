lens_library(pipeline
  SOURCES page_reader.cpp advice.cpp page_memory.cpp search_schedule.cpp pipeline.cpp
          coach_job.cpp page_coach.cpp
  USES lens_vision lens_reading lens_sudoku lens_coach)
