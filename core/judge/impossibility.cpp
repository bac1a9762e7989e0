#include "judge/impossibility.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/sums.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

std::string repeated_given(const Puzzle& puzzle, const Constraints& constraints) {
  const auto& [layout, givens] = puzzle;
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    for (Cell other = cell + 1; other < layout.cell_count() && givens[cell] != 0; ++other) {
      if (givens[other] == givens[cell] && constraints.peers()[cell].has(other))
        return fmt::format("{} are both {}", names_of(layout.shape, {cell, other}),
                           digits_of(layout, just(givens[cell])));
    }
  }
  return {};
}

std::string sum_out_of_reach(const Layout& layout, const Constraints& constraints) {
  for (const SummedCage& cage : constraints.summed_cages()) {
    const auto count = static_cast<int>(cage.cells.size());
    const int least = triangle(count);
    const int most = triangle(layout.size()) - triangle(layout.size() - count);
    if (cage.sum >= least && cage.sum <= most) continue;
    return fmt::format("{} cannot add up to {}, as {} at {} {}",
                       name_of(layout.rules[cage.rule], layout.shape), cage.sum,
                       count == 1 ? "one digit is" : fmt::format("{} different digits make", count),
                       cage.sum < least ? "least" : "most", cage.sum < least ? least : most);
  }
  return {};
}

// One that cannot hold with the digits that the givens leave to its cells.
std::string broken_clue(const Puzzle& puzzle, const Constraints& constraints) {
  const Layout& layout = puzzle.layout;
  const Board& givens = puzzle.givens;
  std::vector<ValueSet> left(givens.size(), values_up_to(layout.size()));
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
    if (givens[cell] == 0) continue;
    for (Cell other = 0; other < layout.cell_count(); ++other) {
      if (constraints.peers()[cell].has(other)) left[other] &= ~just(givens[cell]);
    }
    left[cell] = just(givens[cell]);
  }
  if (const auto empty = std::ranges::find(left, 0); empty != left.end())
    return fmt::format("no digit is left for {}",
                       layout.shape.name_of(static_cast<Cell>(empty - left.begin())));
  std::string clause;
  for_each_rule(constraints.list(), [&](std::span<const Constraint> own) {
    std::vector<ValueSet> values = left;
    if (clause.empty() && !narrow_by(own, values, layout.size()))
      clause = fmt::format("no digits that the givens leave fit {}",
                           name_of(layout.rules[own[0].rule], layout.shape));
  });
  return clause;
}

}  // namespace

std::string impossibility_in(const Puzzle& puzzle) {
  const Constraints constraints = constraints_of(puzzle.layout);
  std::string clause = repeated_given(puzzle, constraints);
  if (clause.empty()) clause = sum_out_of_reach(puzzle.layout, constraints);
  return clause.empty() ? broken_clue(puzzle, constraints) : clause;
}

}  // namespace lens
