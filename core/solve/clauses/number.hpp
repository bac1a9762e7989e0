#pragma once

#include "solve/clauses/clause_solver.hpp"

// Arithmetic in clauses, on bounds: "if a is at least 3 and b at least 4, their sum is at least 7".
namespace lens::clauses {

// A whole number, known by which of its possible values it reaches.
struct Number {
  std::vector<int> values = {0};             // rising
  std::vector<Literal> reaches = {kAlways};  // by value

  [[nodiscard]] int least() const { return values.front(); }
  [[nodiscard]] int most() const { return values.back(); }
  [[nodiscard]] Literal at_least(int bound) const;
  [[nodiscard]] Literal at_most(int bound) const { return ~at_least(bound + 1); }
  // `factor` times this one, plus `offset`. It needs no variables of its own.
  [[nodiscard]] Number scaled(int factor, int offset = 0) const;
};

// The one of `values`, which rise, whose literal in `exactly` is true.
Number number_from(std::vector<int> values, const std::vector<Literal>& exactly, ClauseSolver& solver);

// Also demands that it lies from `least` to `most`.
Number sum_of(const Number& a, const Number& b, int least, int most, ClauseSolver& solver);

void add_equation(std::span<const Number> parts, int total, ClauseSolver& solver);

}  // namespace lens::clauses
