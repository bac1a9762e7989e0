#pragma once

#include <string>
#include <vector>

// What a player finds in a video, as told by the ffmpeg program.
namespace lens::test {

struct Playback {
  std::vector<double> frame_seconds;
  std::string errors;
};
Playback play(const std::string& file);

struct Sound {
  double seconds = 0;       // to its end
  double loud_seconds = 0;  // when it first gets loud
};
Sound hear(const std::string& file);

// The bytes of an MP4 with the rotation tag of a phone that was held upright: a quarter turn clockwise.
std::string tagged_as_held_upright(std::string mp4);

}  // namespace lens::test
