# Each folder here implements the headers beside this file. `generic` uses only standard C++ and OpenCV.
set(common_sources folders.cpp interrupt.cpp)
set(generic_sources generic/cameras.cpp generic/system.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_package(ALSA REQUIRED)
  lens_folder(platform
    SOURCES ${common_sources} linux/cameras.cpp linux/v4l2_node.cpp linux/browser.cpp linux/system.cpp
    LIBRARIES opencv_imgproc opencv_videoio ALSA::ALSA fmt::fmt)
  if(LENS_TESTS)  # compiled, so that it keeps up with the headers
    lens_library(generic_platform SOURCES ${generic_sources} LIBRARIES opencv_videoio)
  endif()
else()
  lens_folder(platform SOURCES ${common_sources} ${generic_sources} LIBRARIES opencv_videoio)
endif()
