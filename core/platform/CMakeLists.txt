lens_optimise_lightly()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # for the module of codecs
# Each folder here implements the headers beside this file. `generic` uses only standard C++ and OpenCV.
set(common_sources folders.cpp interrupt.cpp web.cpp)
set(generic_sources generic/cameras.cpp generic/system.cpp generic/text_recognition.cpp generic/desktop.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_package(ALSA REQUIRED)
  pkg_check_modules(Desktop REQUIRED IMPORTED_TARGET xcb xcb-composite xcb-randr fontconfig)
  pkg_check_modules(Portal IMPORTED_TARGET libportal>=0.6 libpipewire-0.3)
  lens_folder(platform
    SOURCES ${common_sources} linux/cameras.cpp linux/v4l2_node.cpp linux/browser.cpp linux/system.cpp
            linux/text_recognition.cpp linux/spawn.cpp linux/clipboard.cpp linux/fonts.cpp linux/screen.cpp
            linux/x11_desktop.cpp linux/raw_stream.cpp linux/changed_controls.cpp linux/own_files.cpp
    LIBRARIES opencv_imgproc opencv_videoio $<TARGET_NAME_IF_EXISTS:opencv_geometry> PkgConfig::Desktop)
  if(Portal_FOUND)
    target_sources(lens_platform PRIVATE linux/portal.cpp linux/portal_screen.cpp linux/pipewire_video.cpp)
    target_link_libraries(lens_platform PRIVATE PkgConfig::Portal)
  else()
    message(WARNING "Without libportal and PipeWire there is no file chooser, and no screen source on Wayland")
    target_sources(lens_platform PRIVATE linux/no_portal.cpp)
  endif()
  lens_quick_part(platform SOURCES ${common_sources} linux/own_files.cpp linux/system.cpp linux/text_recognition.cpp
    LIBRARIES opencv_core ALSA::ALSA PkgConfig::Curl fmt::fmt ${CMAKE_DL_LIBS})
  find_path(TESSERACT_HEADERS tesseract/capi.h REQUIRED)
  # It is loaded when first needed, by the name that a link would use. That differs between systems.
  find_library(TESSERACT_LIBRARY tesseract REQUIRED)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${TESSERACT_LIBRARY} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" soname "${headers}")
  target_compile_definitions(lens_platform_quick PRIVATE LENS_TESSERACT_SONAME="${CMAKE_MATCH_1}")
  target_include_directories(lens_platform_quick SYSTEM PRIVATE ${TESSERACT_HEADERS})
  if(LENS_TESTS)  # compiled, so that it keeps up with the headers
    lens_library(generic_platform SOURCES ${generic_sources} LIBRARIES opencv_videoio)
    lens_library(no_portal SOURCES linux/no_portal.cpp LIBRARIES opencv_core)
  endif()
else()
  lens_folder(platform SOURCES ${common_sources} ${generic_sources} LIBRARIES opencv_videoio)
  lens_quick_part(platform SOURCES ${common_sources} generic/system.cpp generic/text_recognition.cpp
    LIBRARIES opencv_core PkgConfig::Curl)
endif()
