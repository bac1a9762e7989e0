#pragma once

#include "synth/page.hpp"
#include "vision/mesh.hpp"

namespace lens::training {

// A picture of a synthetic page, with its truth.
struct Shot {
  synth::Page page;
  cv::Mat picture;  // grey or BGR
  GridMesh mesh;
  cv::Mat hidden;  // how opaque what lies over each pixel is; empty if nothing does
  float severity = 0;

  [[nodiscard]] cv::Mat grey() const;
};

struct ShotPlan {
  float severity = 0;  // as for synth::random_optics
  float zoom = 1;      // on top of the usual size, for small print
  bool in_colour = false;
  float chance_of_hardship = 0;  // one flaw that goes far beyond the severity
  float chance_of_obstacles = 0;
};

// Adds the rarer ways to print a page, which synth::random_style leaves out.
void vary_style(synth::PageStyle& style, synth::Dice& dice);

Shot photo_of(const synth::PageContent& content, const synth::PageStyle& style, Typeface& typeface,
              const ShotPlan& plan, synth::Dice& dice);
Shot screenshot_of(const synth::PageContent& content, const synth::PageStyle& style, Typeface& typeface,
                   synth::Dice& dice);

}  // namespace lens::training
