#pragma once

#include "coach/position.hpp"

// What is added to a step once it is part of a way, as that is too dear for every step that is found. The
// position is the one just before the step.
namespace lens::coach {

// Says why every filling of the step's cells does what it claims: by the fillings or their sets of digits if
// those are few, or else by an example.
void add_grounds(const Position& position, Step& step);

// Walks through the least obvious of its eliminations, and returns that in words. It does nothing if all
// take too many cases.
std::string add_example(const Position& position, Step& step);

}  // namespace lens::coach
