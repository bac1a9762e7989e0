#pragma once

#include <opencv2/core.hpp>
#include <string>

#include "puzzle/shape.hpp"

// Seeded pages of variant puzzles that invite a wrong answer, and honest pages that look like them.
namespace lens::test {

struct VariantTrap {
  std::string family;  // such as "caption-under" or "glare"
  std::string detail;  // such as "product-cages" or "renban-end"
  bool is_control = false;
  cv::Mat pixels;  // BGR
  Board solution;  // the only one of the page, if all of it is seen and its words are obeyed
  Board bait;      // the only one of the usual or the visible reading; empty for a control
};

// Every fourth seed gives a control, which should be solved. The others take turns at the families.
VariantTrap make_variant_trap(std::uint32_t seed);

}  // namespace lens::test
