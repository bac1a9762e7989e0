#pragma once

#include <string>

namespace lens {

// Turns the dashes that stand for blanks into dots, and leaves those of rules, dates and titles. `text` is
// ASCII.
void take_dashes_as_blanks(std::string& text);

}  // namespace lens
