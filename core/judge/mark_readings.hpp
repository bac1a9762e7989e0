#pragma once

#include "judge/options.hpp"
#include "puzzle/evidence.hpp"

namespace lens {

// One way to read all that is drawn, the regions included.
struct MarkReading {
  Shape shape;
  Marks marks;
  float cost = 0;
  float repair = 0;  // the part of the cost that goes against the picture
};

struct MarkReadings {
  std::vector<MarkReading> list;  // the cheapest first; at least one
  float unlisted_cost = 0;        // of the likeliest that is left out
};

MarkReadings mark_readings_of(const Evidence& evidence, const SearchOptions& search,
                              const JudgeOptions& options);

}  // namespace lens
