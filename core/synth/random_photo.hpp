#pragma once

#include "synth/view.hpp"

namespace lens::synth {

struct Photo {
  cv::Mat grey;
  Pose pose;
};

// A page in a random style, pose and light. `severity` is as for random_optics; it also shrinks the grid.
Photo random_photo(const PageContent& content, Typeface& typeface, float severity, Dice& dice);

// The usable fonts among those that a text file names, one path a line. Throws if there are none.
std::vector<std::filesystem::path> read_font_list(const std::filesystem::path& list);

}  // namespace lens::synth
