#pragma once

#include "puzzle/rules/finding.hpp"

// For the kinds that have no look of their own, so that a rules text has to say which marks are theirs. Each
// suggestion has one rule of `kind` for each clue, and names its figure.
namespace lens {

// A rule for each cell with a circle or a square, and for each that is shaded, in a cage or on a line.
std::vector<Suggestion> marked_cells(const RuleKind& kind, const Marks& marks, const Shape& shape);

// With the number in its corner, if it has one.
std::vector<Suggestion> any_cages(const RuleKind& kind, const Marks& marks);

// Plain lines, thermometers and arrows.
std::vector<Suggestion> any_lines(const RuleKind& kind, const Marks& marks, const Shape& shape);

// Dots, Xs and Vs between two cells, or circles between four, with the number in them if they have one.
std::vector<Suggestion> any_joints(const RuleKind& kind, int cell_count, const Marks& marks,
                                   const Shape& shape);

// The same, taken for rules of `kind`.
std::vector<Suggestion> taken_for(const RuleKind& kind, std::vector<Suggestion> suggestions);

// Cells that are shaded, or outlined with no number, which counts as shading of no colour. Each with its
// index.
std::vector<std::pair<int, mark::Shading>> areas_in(const Marks& marks);

// For a kind to which a clue's number means nothing.
std::vector<Suggestion> without_numbers(std::vector<Suggestion> suggestions);

// Each of them in each form of its kind, the first form first.
std::vector<Suggestion> in_every_form(const std::vector<Suggestion>& suggestions);

}  // namespace lens
