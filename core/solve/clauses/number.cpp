#include "solve/clauses/number.hpp"

#include <algorithm>
#include <set>

namespace lens::clauses {
namespace {

// Guesses at partial sums settle little, and have tripled the search on little killers.
constexpr double kPartialSumInterest = 0.5;

// a + b is at most `sum`.
void bound_from_below(const Number& a, const Number& b, const Number& sum, ClauseSolver& solver) {
  for (std::size_t i = 0; i < a.values.size(); ++i) {
    Literal implied = kAlways;
    for (std::size_t j = 0; j < b.values.size(); ++j) {
      const Literal bound = sum.at_least(a.values[i] + b.values[j]);
      if (bound != implied) solver.add({~a.reaches[i], ~b.reaches[j], bound});
      implied = bound;
    }
  }
}

void tie(const Number& a, const Number& b, const Number& sum, ClauseSolver& solver) {
  bound_from_below(a, b, sum, solver);
  bound_from_below(a.scaled(-1), b.scaled(-1), sum.scaled(-1), solver);
}

// The sum of `count` of the `parts` from `first` on, given that all of them make `total`.
Number partial_sum(std::span<const Number> parts, std::size_t first, std::size_t count, int total,
                   ClauseSolver& solver) {
  if (count <= 1) return count == 0 ? Number() : parts[first];
  int least = total;
  int most = total;
  for (std::size_t other = 0; other < parts.size(); ++other) {
    if (other >= first && other < first + count) continue;
    least -= parts[other].most();
    most -= parts[other].least();
  }
  const Number a = partial_sum(parts, first, count / 2, total, solver);
  return sum_of(a, partial_sum(parts, first + count / 2, count - count / 2, total, solver), least, most,
                solver);
}

}  // namespace

Literal Number::at_least(int bound) const {
  const auto value = std::ranges::lower_bound(values, bound);
  return value == values.end() ? kNever : reaches[value - values.begin()];
}

Number Number::scaled(int factor, int offset) const {
  Number result = *this;
  for (int& value : result.values) value = factor * value + offset;
  if (factor > 0) return result;
  std::ranges::reverse(result.values);
  for (std::size_t i = 1; i < values.size(); ++i) result.reaches[i] = ~reaches[values.size() - i];
  return result;
}

Number number_from(std::vector<int> values, const std::vector<Literal>& exactly, ClauseSolver& solver) {
  Number number{.values = std::move(values)};
  const std::size_t count = exactly.size();
  for (std::size_t i = 1; i < count; ++i)
    number.reaches.push_back(i + 1 == count ? exactly[i] : i == 1 ? ~exactly[0] : solver.add_variable());
  for (std::size_t i = 1; i + 1 < count; ++i) {
    const Literal here = number.reaches[i];
    const Literal beyond = number.reaches[i + 1];
    solver.add({~beyond, here});
    solver.add({~exactly[i], here});
    solver.add({~exactly[i], ~beyond});
    solver.add({exactly[i], ~here, beyond});
  }
  return number;
}

Number sum_of(const Number& a, const Number& b, int least, int most, ClauseSolver& solver) {
  std::set<int> values;
  for (const int x : a.values) {
    for (const int y : b.values) {
      if (x + y >= least && x + y <= most) values.insert(x + y);
    }
  }
  if (values.empty()) {
    solver.add({kNever});
    return {};
  }
  Number sum{.values = {values.begin(), values.end()}};
  while (sum.reaches.size() < values.size()) {
    const Literal next = solver.add_variable(kPartialSumInterest);
    solver.add({~next, sum.reaches.back()});
    sum.reaches.push_back(next);
  }
  tie(a, b, sum, solver);
  return sum;
}

void add_equation(std::span<const Number> parts, int total, ClauseSolver& solver) {
  const std::size_t second = parts.size() / 3;
  const std::size_t third = 2 * parts.size() / 3;
  const Number a = partial_sum(parts, 0, second, total, solver);
  const Number b = partial_sum(parts, second, third - second, total, solver);
  tie(a, b, partial_sum(parts, third, parts.size() - third, total, solver).scaled(-1, total), solver);
}

}  // namespace lens::clauses
