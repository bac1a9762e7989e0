lens_library(pipeline
  SOURCES page_reader.cpp page_judge.cpp entries.cpp advice.cpp page_memory.cpp search_schedule.cpp pipeline.cpp pipeline_jobs.cpp
          coach_job.cpp page_coach.cpp
  USES lens_vision lens_reading lens_layout lens_sudoku lens_coach)
