#pragma once

#include "synth/page.hpp"
#include "vision/mesh.hpp"

namespace lens::synth {

// How a page is held before the camera. Angles are in degrees.
struct Pose {
  cv::Point2f center;  // of the grid, in frame pixels
  float cell_px = 48;
  float roll = 0;
  float tilt = 0;
  float tilt_axis = 0;  // 0 tips the top of the page away
  bool mirrored = false;
  float curl = 0;     // how far the page bends into the gutter, in cells
  float crumple = 0;  // the height of small waves, in cells
  float crumple_phase = 0;
};

// The true mesh of a grid of `size` cells in that pose.
GridMesh true_mesh(const Pose& pose, int size);

// The true frame position of a point of the page, given in cells.
cv::Point2f true_position(const Pose& pose, int size, cv::Point2f page);

// Draws the page over `frame`, which is grey or BGR.
void place_page(const Page& page, const Pose& pose, cv::Mat& frame);

// Draws a finger that reaches in from the bottom of the frame.
void place_finger(cv::Point2f tip, float width_px, cv::Mat& frame);

// A BGR backdrop of soft shapes.
cv::Mat backdrop(cv::Size size, Dice& dice);

}  // namespace lens::synth
