# What building, running and testing need, from conda-forge. docs/install.md says how to use it.
name: sudoku-lens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - pip # to install glad2 with, where the system has no glad 2
  - cli11
  - doctest
  - ffmpeg=*=gpl* # the build that has x264
  - fmt
  - font-inter
  - freetype
  - glfw>=3.5
  - imgui>=1.92
  - libcurl
  - libheif
  - tesseract
  - libjpeg-turbo
  - libpng
  - libopencv>=5
  - nlohmann_json
  - pango
  - expat # this and the next for pkg-config, which follows Pango's dependencies
  - glib
  - libsqlite
  - poppler
  - qtawesome=1.3.1 # for its Font Awesome 4.7, which later versions lack
  - zlib
  # Linux only: leave out the rest on macOS and Windows.
  - alsa-lib
  - libgl-devel
  - libxcb
  - mesalib
  - xdotool
  - xorg-libx11
  - xorg-xorgproto
  - xorg-xvfb-server
