#pragma once

#include <functional>

#include "puzzle/rule.hpp"

// What the kinds of rule have in common.
namespace lens {

bool all_differ(const std::vector<Cell>& cells, const Board& full);
int sum_of(const std::vector<Cell>& cells, const Board& full);

bool share_a_side(const Shape& shape, Cell a, Cell b);

// For RuleKind::fault: a cell that is listed twice.
std::string repeat_fault(const Rule& rule, const Shape& shape);
// The same, or fewer than two cells, or one that does not touch the one before it.
std::string line_fault(const Rule& rule, const Shape& shape);

// A walk of up to `most_cells` from a random cell to ones that touch it, over cells that are not `taken`.
// `may_follow` is given the walk so far and the next cell.
using StepTest = std::function<bool(const std::vector<Cell>&, Cell)>;
std::vector<Cell> random_walk(const Shape& shape, int most_cells, const std::vector<bool>& taken,
                              const StepTest& may_follow, std::mt19937& random);

}  // namespace lens
