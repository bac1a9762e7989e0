#pragma once

#include "library/puzzle_json.hpp"

namespace lens {

// Sets a record's `undo` and `redo`, those that have steps. Each step is stored as its difference from the
// one before, starting at `present`. Only the nearest 1,000 of each are kept.
void add_history_json(const Corrections& present, const History& history, nlohmann::json& record);

History history_from(const Corrections& present, const nlohmann::json& record);

}  // namespace lens
