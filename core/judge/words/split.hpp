#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace lens::words {

// Without the empty parts.
inline std::vector<std::string> parts_of(std::string_view text, char separator = ' ') {
  std::vector<std::string> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    if (end > start) parts.emplace_back(text.substr(start, end - start));
  }
  return parts;
}

}  // namespace lens::words
