set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # for the module of codecs
lens_folder(media FOLDERS base platform LIBRARIES opencv_imgcodecs PkgConfig::FFmpeg PkgConfig::Heif Poppler::cpp)
lens_quick_part(media
  SOURCES files.cpp frame_source.cpp jpeg.cpp picture_file.cpp picture_folder.cpp picture_header.cpp png.cpp
          stream_url.cpp user_folders.cpp
  FOLDERS base platform_quick LIBRARIES opencv_imgproc fmt::fmt JPEG::JPEG PNG::PNG)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_compile_definitions(lens_media_quick PRIVATE LENS_CODECS_MODULE="$<TARGET_FILE_NAME:sudoku-lens-codecs>")
else()
  target_link_libraries(lens_media_quick PUBLIC lens_media)
endif()
