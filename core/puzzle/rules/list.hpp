#pragma once

#include "puzzle/rule.hpp"

// Every kind of rule. Each has a file of its name here, which defines `kinds::NAME()`. A puzzle's rules are
// named and drawn in this order.
#define LENS_RULE_KINDS(KIND) \
  KIND(digit_set)             \
  KIND(chaos_construction)    \
  KIND(yin_yang)              \
  KIND(doublers)              \
  KIND(value_modifiers)       \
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
  KIND(candidates)            \
  KIND(parity_line)           \
  KIND(same_difference)       \
  KIND(sum_lines)             \
  KIND(index_line)            \
  KIND(split_peas)            \
  KIND(product)               \
  KIND(average)               \
  KIND(either_dot)            \
  KIND(counting_circles)      \
  KIND(friendly_cells)        \
  KIND(neighbour_count)       \
  KIND(sight_count)           \
  KIND(equal_sums)            \
  KIND(area_cage)             \
  KIND(area_sums)             \
  KIND(area_sight)            \
  KIND(cage_comparison)       \
  KIND(cage_border)           \
  KIND(equal_dots)            \
  KIND(line_count)            \
  KIND(ordered_line)          \
  KIND(distinct_line)         \
  KIND(distinct_cells)        \
  KIND(flatmates)             \
  KIND(indexed_column)        \
  KIND(look_and_say)          \
  KIND(magic_square)          \
  KIND(numbered_rooms)        \
  KIND(hitpoints)             \
  KIND(full_rank)             \
  KIND(global_2x2)            \
  KIND(anti_queen)            \
  KIND(toroidal)              \
  KIND(knight_sums)           \
  KIND(side_pairs)            \
  KIND(corner_pairs)          \
  KIND(row_triples)           \
  KIND(cage_property)         \
  KIND(line_property)         \
  KIND(line_pairs)            \
  KIND(line_triples)          \
  KIND(line_ends)             \
  KIND(dot_pairs)             \
  KIND(corner_property)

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
