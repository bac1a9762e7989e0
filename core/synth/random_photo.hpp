#pragma once

#include "synth/view.hpp"

namespace lens::synth {

struct Photo {
  cv::Mat pixels;  // grey or BGR
  Pose pose;
};

// The grid shrinks with `severity`, which is as for random_optics.
Pose random_pose(float severity, Dice& dice);

// The page in that pose with a random margin, as a perfect camera would see it.
Photo framed_photo(const Page& page, const Pose& pose, bool in_colour, Dice& dice);

// A page in a random pose and light. The photo has colour only if the style needs it to show regions or
// cages.
Photo random_photo(const PageContent& content, const PageStyle& style, Typeface& typeface, float severity,
                   Dice& dice);

// The usable fonts among those that a text file names, one path a line. Throws if there are none.
std::vector<std::filesystem::path> read_font_list(const std::filesystem::path& list);

}  // namespace lens::synth
