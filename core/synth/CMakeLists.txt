lens_library(synth
  SOURCES page_style.cpp page.cpp sheet.cpp backgrounds.cpp lines.cpp cages.cpp foreign_marks.cpp
          pen_strokes.cpp players_work.cpp view.cpp optics.cpp random_photo.cpp scene.cpp
  USES lens_sudoku lens_typeface lens_vision opencv_imgcodecs)
