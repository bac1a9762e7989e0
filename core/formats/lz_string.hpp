#pragma once

#include <string>
#include <string_view>

namespace lens {

// ASCII text in the format of the JavaScript library lz-string's compressToBase64.
std::string lz_string_base64(std::string_view text);

// The other way, for JSON and its like: what is beyond ASCII comes out as \u escapes. Throws
// std::runtime_error if it is damaged, or if it expands to more than 2 MB.
std::string expand_lz_string_base64(std::string_view packed);

}  // namespace lens
