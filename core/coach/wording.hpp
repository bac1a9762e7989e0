#pragma once

#include <fmt/format.h>

#include "coach/position.hpp"
#include "puzzle/words.hpp"

// Pieces of the sentences that a step is told in.
namespace lens::coach {

std::string name_of(const Position& position, Cell cell);
std::string names_of(const Position& position, const Cells& cells, std::string_view last_joint = "and");
// Such as "rows 2 and 5", or "row 2 and box 1".
std::string names_of(const std::vector<const HouseCells*>& houses);

// Of the layout's rule with that index, such as "the cage at r1c3".
std::string rule_name(const Position& position, int rule);

// Its sentence for the player.
std::string rule_text(const Position& position, int rule);
// Such as "the cages at r1c3 and r2c5 and the arrow at r4c4". A rule may be listed several times.
std::string rule_names(const Position& position, std::vector<int> rules);

// That of its rule, or for a part of a global rule such as "the rule for r1c1 and r1c2".
std::string clue_name(const Position& position, const Clue& clue);

std::string digit_of(const Position& position, int value);
std::string digits_of(const Position& position, ValueSet values, std::string_view last_joint = "and");
std::string in_runs(const Position& position, ValueSet values);

// Such as "r1c1 and r1c2 cannot be 4, and r2c1 cannot be 5 or 6".
std::string ruled_out(const Position& position, const std::vector<Candidate>& eliminations);

// The same of these cells, but by what is left where that is shorter, as in "r1c1 is 2–5".
std::string narrowed(const Position& position, const Options& before, const Options& after,
                     const Cells& cells);

}  // namespace lens::coach
