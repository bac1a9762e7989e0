lens_folder(media FOLDERS base platform
  LIBRARIES opencv_imgcodecs opencv_imgproc fmt::fmt PkgConfig::FFmpeg PkgConfig::Heif Poppler::cpp JPEG::JPEG)
