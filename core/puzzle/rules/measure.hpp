#pragma once

#include "puzzle/automaton.hpp"
#include "puzzle/rule.hpp"

namespace lens {

// A quantity of some digits and what must be true of it, such as "their sum is at most 12". These are the
// forms of a composed kind.
struct Measure {
  enum class Quantity { kSum, kProduct, kDifference, kRatio, kHighest, kLowest, kVariety, kParity };
  enum class Relation {
    kIs,
    kIsNot,
    kAtMost,
    kAtLeast,
    kMultiple,
    kPrime,
    kSquare,
    kOdd,
    kEven,
    kWhole,
    kAlike,
    kUnlike
  };

  std::string_view name;
  Quantity quantity;
  Relation relation;

  [[nodiscard]] bool takes_number() const { return relation <= Relation::kMultiple; }
  [[nodiscard]] bool holds(const std::vector<int>& values, int number) const;
  [[nodiscard]] Automaton automaton(int number) const;

  // What is said of the digits, such as "add up to at most 12". `number` is in words or figures.
  [[nodiscard]] std::string wording(const std::string& number) const;
  // The other way, as a template.
  [[nodiscard]] std::string phrase() const;
};

// Those that make sense of two digits, and of any number of them.
std::span<const Measure> measures_of_pairs();
std::span<const Measure> measures_of_groups();
// Those of pairs without a least difference, which makes a line a whisper.
std::span<const Measure> measures_of_neighbours();

// The parity is 1 if all are odd, 2 if all are even, and else 3. Nothing for a ratio that is not whole. A
// product stops growing at a thousand million.
std::optional<int> quantity_of(Measure::Quantity quantity, const std::vector<int>& values);

}  // namespace lens
