#pragma once

#include <filesystem>

namespace lens {

// What a video that is made from another one takes over, besides its frames and their times.
struct VideoOrigin {
  std::filesystem::path file;      // for its sound; empty if it cannot be read a second time
  double first_frame_seconds = 0;  // on the file's own clock
  double frames_per_second = 30;   // nominal; each frame has its own time
  double pixel_aspect = 1;         // width over height, once upright
};

}  // namespace lens
