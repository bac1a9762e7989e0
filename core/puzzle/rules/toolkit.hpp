#pragma once

#include <functional>

#include "puzzle/puzzle.hpp"

// What the kinds of rule have in common.
namespace lens {

bool all_differ(const std::vector<Cell>& cells, const Board& full);
int sum_of(const std::vector<Cell>& cells, const Board& full);

std::vector<int> values_of(const std::vector<Cell>& cells, const Board& full);

std::span<const House> regions_of(const Shape& shape);
bool share_a_side(const Shape& shape, Cell a, Cell b);

// For RuleKind::fault: a cell that is listed twice.
std::string repeat_fault(const Rule& rule, const Shape& shape);
// Fewer than `fewest_cells`, or a cell that does not touch the one before it.
std::string line_fault(const Rule& rule, const Shape& shape, int fewest_cells = 2);
// Anything but one cell, or two that share a side.
std::string cell_fault(const Rule& rule, const Shape& shape);
std::string border_fault(const Rule& rule, const Shape& shape);

// The terms of "`left` add up to what `right` do", whose total is 0.
std::vector<Constraints::Term> equation(const std::vector<Cell>& left, const std::vector<Cell>& right);

// A demand on what each two of the cells count as.
void add_every_pair(const std::vector<Cell>& cells, const std::function<bool(double, double)>& allows,
                    Constraints& constraints);

// The borders on which no clue of `kind` lies.
std::vector<Border> borders_without(const RuleKind& kind, const Layout& layout);
// Each two cells that are one of these steps apart.
std::vector<Border> cells_a_move_apart(const Shape& shape, std::initializer_list<Place> moves);

// For RuleKind::explain. Such as "r1c2 is 4" or "r1c2 can only be 4 or 6".
std::string holding(const Layout& layout, const Narrowing& narrowing, Cell cell);
// Such as "r1c1 cannot be 2 or 3", or "r1c1 can only be 7 or 8" if that is shorter.
std::string conclusion(const Layout& layout, const Narrowing& narrowing);
// Such as "r1c2 is 4, so r1c1 cannot be 3 or 5", of those of `others` that the rule relates the cell to. If
// they tell nothing, only the conclusion.
std::string because_of(const Layout& layout, const Narrowing& narrowing, const std::vector<Cell>& others);
// Such as "r1c2 and r1c3 make 5 to 12".
std::string sum_range(const Layout& layout, const Narrowing& narrowing, const std::vector<Cell>& cells);
// The cells just before and after the narrowed one, wherever a line passes it.
std::vector<Cell> neighbours_on(const std::vector<Cell>& line, Cell cell);
std::vector<Cell> side_neighbours(const Shape& shape, Cell cell);

// The cells to the left of one, above it, to its right and below it, the nearest first.
std::vector<std::vector<Cell>> rays_from(const Shape& shape, Cell cell);
// The cells of every 2x2 square, in order.
std::vector<std::vector<Cell>> squares_of(const Shape& shape);
// For RuleKind::invent: the area that `solution` gives a cell, or without layers its region.
int area_in(const Shape& shape, const Board& solution, Cell cell);

// A V with its point at `tip`, opening against the step `towards`.
mark::Stroke chevron(Spot tip, Place towards, float size);

// About one in `rarity` of `rules`.
std::vector<Rule> some_of(std::vector<Rule> rules, int rarity, std::mt19937& random);

// A walk of up to `most_cells` from a random cell to ones that touch it, over cells that are not `taken`.
// `may_follow` is given the walk so far and the next cell.
using StepTest = std::function<bool(const std::vector<Cell>&, Cell)>;
std::vector<Cell> random_walk(const Shape& shape, int most_cells, const std::vector<bool>& taken,
                              const StepTest& may_follow, std::mt19937& random);

}  // namespace lens
