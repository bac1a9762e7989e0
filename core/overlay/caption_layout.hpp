#pragma once

#include "overlay/draw_list.hpp"
#include "typeface/typeface.hpp"

namespace lens {

// The caption as shapes: wrapped, and put where it hides the least of its grid.
std::vector<Figure> lay_out_caption(const Caption& caption, cv::Size frame, Typeface& typeface);

}  // namespace lens
