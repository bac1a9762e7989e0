lens_library(media
  SOURCES files.cpp picture_file.cpp ffmpeg.cpp video_reader.cpp video_writer.cpp
          camera_list.cpp camera.cpp user_folders.cpp chime.cpp browser.cpp
  USES lens_pipeline opencv_imgcodecs opencv_videoio PkgConfig::FFmpeg ALSA::ALSA fmt::fmt)
