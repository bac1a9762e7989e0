#pragma once

#include "read/network.hpp"

namespace lens {

// A distance is the logarithm of how unlike two crops are. Its usual values between twins and between other
// digits are measured on each page.
struct TwinOptions {
  // The share of the evidence that is believed, and the most that it shifts a log of odds. They were chosen
  // on synthetic pages. Higher overrules a surer network.
  float trust = 0.9F;
  float max_shift = 6;
  // The evidence, as a log of odds, from which two digits are twins. Lower joins a 3 with an 8.
  float twins_from = 4;
  // The logs of n twins' odds are n to this power times their mean. Higher reinforces a digit that is misread
  // throughout.
  float gain_per_twin = 0.45F;
  // The least spread that is assumed of the distances between twins. Lower makes more of small differences.
  float least_spread = 0.33F;
  // A digit this much farther from its nearest twin than is usual is damaged or partly hidden. Lower doubts
  // more digits on creased paper.
  float damaged_from = 2.1F;
  // The costs of a damaged digit's other readings are divided by this.
  float doubt_if_damaged = 2.5F;
  // From this much farther, glare hides part of it if there is a patch that is lighter than those of most
  // digits by so many of a crop's levels.
  float glaring_from = 1.7F;
  float glare_levels = 6;
  // With fewer twins than this, the page tells too little.
  std::size_t fewest_twins = 6;
};

// A press prints a digit the same way every time, and one view blurs them all alike. This shifts each printed
// digit's odds toward the symbol of those that it looks like. Returns the cells in which glare seems to hide
// part of the digit.
std::vector<std::size_t> compare_twins(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                                       const TwinOptions& options = {});

}  // namespace lens
