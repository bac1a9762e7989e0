#pragma once

#include "judge/testimony.hpp"

// From marks that can be read in several ways to layouts. Each reading is given its likeliest meaning.
namespace lens {

struct LayoutOption {
  Layout layout;
  float cost = 0;
};

enum class Decoration { kMeansRules, kMeansNothing };

// With the marks as they look at first sight.
Layout first_layout(const Evidence& evidence, Decoration decoration);

// The `count` cheapest ways to take one option from each choice, the cheapest first.
std::vector<LayoutOption> layout_options(const Evidence& evidence, Decoration decoration, int count);

}  // namespace lens
