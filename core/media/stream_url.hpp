#pragma once

#include <string>
#include <string_view>

namespace lens {

// Whether `source` is a URL such as http://... or rtsp://... rather than a path.
bool is_stream_url(std::string_view source);

// For showing: a URL without its user name and password, and with *** for the value of a parameter such as
// `pwd` or `token`. Its scheme may be missing or mistyped. The path of a file is left as it is.
std::string without_credentials(std::string_view url);

// Also true of a URL that is half typed, before the @ that ends its password.
bool may_hold_password(std::string_view url);

}  // namespace lens
