#pragma once

#include "read/network.hpp"

// A press prints a digit the same way every time. The network, which sees one cell, cannot use that.
namespace lens {

// Some books print their givens in a font that imitates handwriting. No hand writes a digit the same way
// twice, so digits that look written but repeat exactly across the page are moved to the printed classes.
void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds);

// Where a digit could be print or neat handwriting, shifts the odds by how exactly it repeats the page's
// printed ones.
void tell_print_from_handwriting(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds);

// Shifts the odds of each doubtful printed digit toward the clearly read digits that it looks like.
void compare_with_clear_digits(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds);

}  // namespace lens
