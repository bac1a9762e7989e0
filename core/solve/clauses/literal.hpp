#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace lens::clauses {

// That a variable is true, or that it is false.
struct Literal {
  std::uint32_t code = 0;

  static constexpr Literal of(int variable) { return {2 * static_cast<std::uint32_t>(variable)}; }
  [[nodiscard]] constexpr int variable() const { return static_cast<int>(code / 2); }
  constexpr Literal operator~() const { return {code ^ 1}; }
  auto operator<=>(const Literal&) const = default;
};

inline constexpr Literal kAlways = Literal::of(0);
inline constexpr Literal kNever = ~kAlways;

// At least one of its literals is true.
using Clause = std::vector<Literal>;

}  // namespace lens::clauses
