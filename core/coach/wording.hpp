#pragma once

#include <initializer_list>
#include <string_view>

#include "coach/position.hpp"

// Pieces of the sentences that a step is told in.
namespace lens::coach {

// `pattern` with each "{}" replaced by the next part.
std::string phrase(std::string_view pattern, std::initializer_list<std::string_view> parts);

// Such as "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");

std::string name_of(const Position& position, int cell);
std::string names_of(const Position& position, const Cells& cells, std::string_view last_joint = "and");
// Such as "rows 2 and 5", or "row 2 and box 1".
std::string names_of(const std::vector<const House*>& houses);

std::string cage_name(const Position& position, const Cage& cage);

std::string digit_of(const Position& position, int value);
std::string digits_of(const Position& position, ValueSet values, std::string_view last_joint = "and");

// Such as "r1c1 and r1c2 cannot be 4, and r2c1 cannot be 5 or 6".
std::string ruled_out(const Position& position, const std::vector<Candidate>& eliminations);

}  // namespace lens::coach
