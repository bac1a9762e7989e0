#pragma once

#include <algorithm>

#include "puzzle/rule.hpp"

namespace lens {

// What the user says that one mark means, and with it all that look like it.
struct MarkMeaning {
  int type = 0;                    // an index into the alternatives of Mark
  Spot spot;                       // that the mark passes through
  const RuleKind* kind = nullptr;  // none for decoration
  int form = 0;

  bool operator==(const MarkMeaning&) const = default;
};

// What the user says of rules that a page does not show.
struct ToldRules {
  // Every kind that applies beyond the shape, and so empty for a classic. Not set if the user has not said.
  std::optional<std::vector<const RuleKind*>> kinds;
  std::string text;  // in the setter's words
  std::vector<MarkMeaning> marks;

  [[nodiscard]] bool names(const RuleKind& kind) const {
    return kinds && std::ranges::count(*kinds, &kind) > 0;
  }
  // With what was said `later` of one page in its place.
  [[nodiscard]] ToldRules amended_by(const ToldRules& later) const {
    return {later.kinds ? later.kinds : kinds, later.text.empty() ? text : later.text, later.marks};
  }
  bool operator==(const ToldRules&) const = default;
};

}  // namespace lens
