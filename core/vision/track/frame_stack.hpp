#pragma once

#include "vision/mesh.hpp"

namespace lens {

// A frame, and where a grid lay in it.
struct TrackedFrame {
  cv::Mat grey;
  GridMesh mesh;
};

struct FrameStackOptions {
  // Frames are combined if two of them usually differ by this share of the print's contrast. Lower blurs
  // clean video for nothing.
  float min_noise = 0.05F;
  // A frame that differs this many times as much as is usual is left out, as blurred or covered.
  float outlier_ratio = 1.25F;
  int fewest_frames = 4;
};

struct StackedFrame {
  cv::Mat grey;
  int frames = 1;
};

// The latest frame, with its grid replaced by the mean of all that line up with it. It is unchanged if there
// is little noise. `contrast` is in grey levels.
StackedFrame stack_frames(const TrackedFrame& latest, const std::vector<TrackedFrame>& earlier,
                          float contrast, const FrameStackOptions& options = {});

}  // namespace lens
