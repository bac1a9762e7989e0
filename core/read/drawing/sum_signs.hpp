#pragma once

#include "puzzle/marks.hpp"
#include "read/digits/small_print.hpp"

// The sign in a cage's label such as "12×", which the networks pass over.
namespace lens {

// Shares of the height of the label's first digit, unless said otherwise.
struct SumSignOptions {
  // A sign is smaller than a digit, and far taller than a dash of the outline.
  float least_side = 0.3F;
  float most_side = 0.95F;
  // To the right of that digit, which leaves room for two more.
  float reach = 2.4F;
  // The share of its ink that its mirror image has too, and of its box that is ink at most.
  float least_symmetry = 0.65F;
  float fullest = 0.72F;
  // With fewer signs for each label, they are the player's notes or crossing lines.
  float least_share_of_labels = 0.24F;
};

// A cross, a plus or a star that follows `first_digit` in that cell of `grey`.
std::optional<mark::Label> sign_after(const Glyph& first_digit, cv::Point cell, const cv::Mat& grey,
                                      const GridMesh& mesh, const SumSignOptions& options = {});

}  // namespace lens
