# Each folder here implements the headers beside this file. `generic` uses only standard C++ and OpenCV.
set(common_sources folders.cpp interrupt.cpp)
set(generic_sources generic/cameras.cpp generic/system.cpp generic/text_recognition.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_package(ALSA REQUIRED)
  lens_folder(platform
    SOURCES ${common_sources} linux/cameras.cpp linux/v4l2_node.cpp linux/browser.cpp linux/system.cpp
            linux/text_recognition.cpp
    LIBRARIES opencv_imgproc opencv_videoio ALSA::ALSA fmt::fmt ${CMAKE_DL_LIBS})
  find_path(TESSERACT_HEADERS tesseract/capi.h REQUIRED)
  target_include_directories(lens_platform SYSTEM PRIVATE ${TESSERACT_HEADERS})
  if(LENS_TESTS)  # compiled, so that it keeps up with the headers
    lens_library(generic_platform SOURCES ${generic_sources} LIBRARIES opencv_videoio)
  endif()
else()
  lens_folder(platform SOURCES ${common_sources} ${generic_sources} LIBRARIES opencv_videoio)
endif()
