#pragma once

#include "puzzle/evidence.hpp"

// From marks to rules.
namespace lens {

struct Meaning {
  std::vector<Rule> rules;
  std::vector<int> unexplained;  // indices of the marks that no rule accounts for
};

// Asks every kind of rule.
Meaning meaning_of(const Marks& marks, const Shape& shape);

// One way to read all the marks.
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
