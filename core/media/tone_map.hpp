#pragma once

#include "media/ffmpeg.hpp"

namespace lens {

// Whether it is HLG or PQ, as recent phones record.
bool is_hdr(const AVFrame& picture);

// Turns the grey or BGR `pixels` of such a picture, still in its own signal, into sRGB.
void tone_map(const AVFrame& picture, cv::Mat& pixels);

}  // namespace lens
