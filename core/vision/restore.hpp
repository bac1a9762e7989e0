#pragma once

#include <array>
#include <opencv2/core.hpp>

namespace lens {

// Each undoes one thing that keeps print from being read, and harms a picture that does not suffer from it.
enum class Restoration {
  kEvenLight,       // the hard edge of a shadow
  kSoften,          // noise, and the dots of a screen or of pixel type
  kSharpen,         // soft focus
  kDropPaleInk,     // print that shows through
  kKeepDarkestInk,  // moire
};

inline constexpr std::array kRestorations = {Restoration::kEvenLight, Restoration::kSoften,
                                             Restoration::kSharpen, Restoration::kDropPaleInk,
                                             Restoration::kKeepDarkestInk};

// `grey` shows dark print, in cells that are `cell_px` wide.
cv::Mat restored(const cv::Mat& grey, float cell_px, Restoration restoration);

}  // namespace lens
