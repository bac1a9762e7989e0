#pragma once

#include <bit>
#include <cstdint>

namespace lens {

// A set of values: bit v - 1 stands for v.
using ValueSet = std::uint32_t;

constexpr ValueSet just(int value) {
  return ValueSet{1} << (value - 1);
}

constexpr ValueSet values_up_to(int size) {
  return (ValueSet{1} << size) - 1;
}

// The set must not be empty.
constexpr int lowest_value(ValueSet values) {
  return std::countr_zero(values) + 1;
}

// The set must not be empty.
constexpr int highest_value(ValueSet values) {
  return static_cast<int>(std::bit_width(values));
}

constexpr bool has_several(ValueSet values) {
  return (values & (values - 1)) != 0;
}

template <typename Visit>
void for_each_value(ValueSet values, Visit visit) {
  for (; values != 0; values &= values - 1) visit(lowest_value(values));
}

}  // namespace lens
