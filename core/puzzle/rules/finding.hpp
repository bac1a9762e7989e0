#pragma once

#include <functional>

#include "puzzle/rule.hpp"

// For RuleKind::suggest: the parts of a drawing that clues are made of. An int is the index of a mark.
namespace lens {

using Look = Suggestion::Look;

// A stroke through the middles of two or more cells.
struct Path {
  int mark = 0;
  const mark::Stroke* stroke = nullptr;
  std::vector<Cell> cells;
};

std::vector<Path> paths_in(const Marks& marks, const Shape& shape);

// The largest marks around the middle of a cell. A drawing often repeats one for each line that leaves it.
std::vector<int> circles_in(const Marks& marks, const Shape& shape, Cell cell);
std::vector<int> diamonds_in(const Marks& marks, const Shape& shape, Cell cell);
// Circles that are filled in the colour of the path.
std::vector<int> bulbs_in(const Marks& marks, const Shape& shape, Cell cell, const Path& path);

// Follows each path outwards from the cell where `roots_at` finds marks, or from a like path that it branches
// off. Each suggestion has one rule of `kind`, whose cells run from the root to a tip.
using RootsAt = std::function<std::vector<int>(Cell, const Path&)>;
std::vector<Suggestion> rooted_lines(const RuleKind& kind, std::vector<Path> paths, const RootsAt& roots_at);

// Thick lines from bulbs. With `is_usual` false, none has the usual look.
std::vector<Suggestion> thermometers_in(const RuleKind& kind, const Marks& marks, const Shape& shape,
                                        bool is_usual);

// The labels, discs and boxes that are centred on a spot and fit in a cell, but for `own`.
std::vector<int> marks_on(const Marks& marks, Spot spot, int own);

// A V, as `chevron` in toolkit.hpp draws it.
struct Chevron {
  int mark = 0;
  Spot tip;
  Spot mouth;     // halfway between the ends of its arms
  Place towards;  // one step up, down, left or right
};

std::vector<Chevron> chevrons_in(const Marks& marks);

// Nothing unless all of `text` is a whole number.
std::optional<int> number_in(std::string_view text);
// The values that a label lists, as "1 2" or, where each has one digit, as "12". None if it holds anything
// else.
std::vector<int> values_in(std::string_view text, int size);

}  // namespace lens
