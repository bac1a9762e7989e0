#pragma once

#include <stop_token>
#include <string>

namespace lens {

struct WebAnswer {
  long status = 0;  // of HTTP; 0 if there was no whole answer
  std::string body;
  std::string failure;  // why there was none
};

struct WebLimits {
  long seconds = 0;
  std::size_t bytes = 0;
};

// One GET over HTTP or HTTPS. It follows no redirection, and sends no cookie.
WebAnswer web_get(const std::string& url, const WebLimits& limits, const std::stop_token& stop);

// For one part of an address's path.
std::string with_percent_escapes(std::string_view text);

}  // namespace lens
