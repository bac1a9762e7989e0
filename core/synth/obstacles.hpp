#pragma once

#include "synth/dice.hpp"

namespace lens::synth {

// What may come between a page and the camera.
enum class Obstacle { kFinger, kPen, kGlare, kCount };

// Draws one of random size and colour over `frame`, which is grey or BGR. Its edge reaches `tip`, and the
// rest lies in the direction `away`, a unit vector. `hidden`, if not empty, is 8 bits and the frame's size;
// it is raised to how opaque the obstacle is.
void place_obstacle(Obstacle obstacle, cv::Point2f tip, cv::Point2f away, float cell_px, Dice& dice,
                    cv::Mat& frame, cv::Mat& hidden);

}  // namespace lens::synth
