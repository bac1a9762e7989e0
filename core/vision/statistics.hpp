#pragma once

#include <algorithm>
#include <vector>

namespace lens {

// The value that `share` (0..1) of `values` lie below; 0 if there are none.
inline float quantile(std::vector<float> values, float share) {
  if (values.empty()) return 0;
  const auto nth =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

inline float median(std::vector<float> values) {
  return quantile(std::move(values), 0.5F);
}

}  // namespace lens
