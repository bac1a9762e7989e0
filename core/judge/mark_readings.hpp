#pragma once

#include "judge/options.hpp"
#include "puzzle/evidence.hpp"

namespace lens {

// One way to read all that is drawn, the regions included.
struct MarkReading {
  Shape shape;
  Marks marks;
  float cost = 0;
  float repair = 0;         // the part of the cost that goes against the picture
  float unlisted_cost = 0;  // of the likeliest reading that could be its rival, and is not tried
};

// The cheapest first; at least one. `idle_marks` are those of the likeliest marks that no rule can use.
std::vector<MarkReading> mark_readings_of(const Evidence& evidence, const std::vector<int>& idle_marks,
                                          const SearchOptions& search, const PriorOptions& priors);

// With white and black changed over in every small disc on a side.
Marks with_dots_inverted(Marks marks, const Shape& shape);

// The likeliest marks, and those with any one other option within `max_cost`.
std::vector<Marks> single_changes(const std::vector<MarkChoice>& choices, float max_cost);

// Those that every reading within `max_cost` has.
Marks clear_marks(const std::vector<MarkChoice>& choices, float max_cost);

}  // namespace lens
