#pragma once

#include <string_view>
#include <vector>

#include "puzzle/colour.hpp"

namespace lens::words {

std::vector<std::string_view> colour_names();

// Whether a setter might call the colour by that name.
bool goes_by(Colour colour, std::string_view name);

}  // namespace lens::words
