#pragma once

#include "judge/testimony.hpp"

// From marks and words to rules.
namespace lens {

// A kind of rule that nothing confirms, or with none, marks that are taken to mean nothing without good
// reason.
struct Assumption {
  const RuleKind* kind = nullptr;
  std::optional<int> mark;  // one that it is about; none if it is about a rule that is not drawn
};

struct Meaning {
  Layout layout;
  float cost = 0;
  std::vector<int> unexplained;  // indices of the marks that no rule accounts for
  std::vector<Assumption> assumptions;
};

// The `count` likeliest ways to add to `layout` what is drawn and said, the cheapest first. There is at least
// one.
std::vector<Meaning> meanings_of(const Marks& marks, const Layout& layout, const Testimony& testimony,
                                 int count);

}  // namespace lens
