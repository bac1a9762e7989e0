#pragma once

#include <string>
#include <string_view>

namespace lens::sudokupad {

// The short form has short keys, few quotes, and nothing at all for an empty cell. This writes it out as JSON
// with the long keys, and leaves such JSON as it is. What is damaged stays so, for the JSON parser to refuse.
std::string as_plain_json(std::string_view text);

}  // namespace lens::sudokupad
