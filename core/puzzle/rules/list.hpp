#pragma once

#include "puzzle/rule.hpp"

// Every kind of rule. Each has a file of its name here, which defines `kinds::NAME()`. A puzzle's rules are
// named and drawn in this order.
#define LENS_RULE_KINDS(KIND) \
  KIND(diagonal)              \
  KIND(windoku)               \
  KIND(killer)                \
  KIND(extraregion)           \
  KIND(indexer)               \
  KIND(clone)                 \
  KIND(minmax)                \
  KIND(oddeven)               \
  KIND(antiknight)            \
  KIND(antiking)              \
  KIND(disjoint)              \
  KIND(nonconsecutive)        \
  KIND(all_ratios)            \
  KIND(all_xv)                \
  KIND(thermo)                \
  KIND(slowthermo)            \
  KIND(whispers)              \
  KIND(dutch_whispers)        \
  KIND(renban)                \
  KIND(palindrome)            \
  KIND(regionsum)             \
  KIND(zipper)                \
  KIND(entropic)              \
  KIND(modular)               \
  KIND(nabner)                \
  KIND(between)               \
  KIND(lockout)               \
  KIND(doublearrow)           \
  KIND(arrow)                 \
  KIND(kropki)                \
  KIND(xv)                    \
  KIND(greaterthan)           \
  KIND(quadruple)             \
  KIND(littlekiller)          \
  KIND(sandwich)              \
  KIND(xsum)                  \
  KIND(skyscraper)            \
  KIND(candidates)

namespace lens {

namespace kinds {
#define LENS_DECLARE_KIND(name) const RuleKind& name();
LENS_RULE_KINDS(LENS_DECLARE_KIND)
#undef LENS_DECLARE_KIND
}  // namespace kinds

std::span<const RuleKind* const> rule_kinds();

// By its name in lower case, with or without hyphens. Null if there is none.
const RuleKind* kind_named(std::string_view name);

}  // namespace lens
