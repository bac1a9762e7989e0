#pragma once

#include <string>
#include <string_view>

namespace lens {

// ASCII text in the format of the JavaScript library lz-string's compressToBase64.
std::string lz_string_base64(std::string_view text);

}  // namespace lens
