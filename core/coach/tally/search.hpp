#pragma once

#include "coach/tally/facts.hpp"
#include "coach/tally/tally.hpp"

namespace lens::coach {

// Tallies that keep a cell from the lowest or the highest that it may add. `take` returns what one
// eliminates.
void search_tallies(const Position& position, Facts& facts, const std::stop_token& stop,
                    const std::function<std::vector<Candidate>(Tally)>& take);

}  // namespace lens::coach
