lens_library(media
  SOURCES frame_source.cpp files.cpp user_folders.cpp chime.cpp camera.cpp stream_url.cpp
          picture_file.cpp picture_header.cpp heif_file.cpp pdf_file.cpp
          ffmpeg.cpp video_input.cpp video_reader.cpp video_output.cpp video_writer.cpp
          sound_tracks.cpp aac_transcoder.cpp
  USES lens_pipeline lens_platform opencv_imgcodecs fmt::fmt
       PkgConfig::FFmpeg PkgConfig::Heif Poppler::cpp PkgConfig::TurboJpeg)
