#pragma once

#include "reading/network.hpp"

namespace lens {

// Some books print their givens in a font that imitates handwriting. No hand writes a digit the same way
// twice, so digits that look written but repeat exactly across the page are moved to the printed classes.
void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ClassOdds>& odds);

}  // namespace lens
