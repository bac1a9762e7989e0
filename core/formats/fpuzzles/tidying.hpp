#pragma once

#include "formats/json.hpp"

// What setters do beyond f-puzzles' own rules, rewritten as what its reader knows.
namespace lens::fpuzzles {

// A margin of cells in no region, which only holds clues, is cut off, and what it holds becomes text.
Json without_margin(Json json);

// A clue whose value is no number, and a cage that no digits could fill, become only a drawing. Their key is
// added to `unknown_keys`.
Json with_odd_clues_drawn(Json json, std::vector<std::string>& unknown_keys);

// Some programs have a key of their own for a rule.
Json with_usual_keys(Json json);

}  // namespace lens::fpuzzles
