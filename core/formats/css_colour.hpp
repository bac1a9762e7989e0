#pragma once

#include <string>
#include <string_view>

#include "puzzle/colour.hpp"

namespace lens {

// Hexadecimal with 3, 4, 6 or 8 digits, with or without '#'; rgb() or rgba(); or a basic name. Anything else
// gives `otherwise`.
Colour read_css_colour(std::string_view text, Colour otherwise);

// Such as "#CFCFCF", with two more digits if it is see-through.
std::string css_colour(Colour colour);

}  // namespace lens
