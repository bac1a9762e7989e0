#pragma once

#include "synth/dice.hpp"

namespace lens::synth {

// A digit or a letter from A to G as some hand might write it, as coverage cropped to its ink. `width` is the
// pen's, as a share of the height. `waywardness` is 0 for the school form and 1 for a hurried one.
cv::Mat write_with_pen(char symbol, float width, float waywardness, Dice& dice);

}  // namespace lens::synth
