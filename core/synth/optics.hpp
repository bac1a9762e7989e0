#pragma once

#include "synth/dice.hpp"

namespace lens::synth {

// What the light, the lens and the sensor do to a picture. The defaults do nothing.
struct Optics {
  float exposure = 1;
  float uneven_light = 0;  // 0..1
  float shadow = 0;        // the share of light that a shadow's edge takes away
  float glare = 0;         // 1 whites out the middle of the spot
  float moire = 0;         // the depth of a monitor's stripes, 0..1
  float moire_px = 0;      // if set, they are two curved sets of about this period, as from close up
  float defocus_px = 0;    // Gaussian sigma
  cv::Point2f motion_px;   // the whole streak
  float noise = 0;         // sigma in grey levels
  float sharpening = 0;    // a phone's unsharp mask
  int jpeg_quality = 0;    // 0 for no compression
};

// `severity` runs from a good photo (0) through barely legible (1) to illegible (1.5).
Optics random_optics(float severity, float cell_px, Dice& dice);

void apply_optics(const Optics& optics, cv::Mat& frame, Dice& dice);

}  // namespace lens::synth
