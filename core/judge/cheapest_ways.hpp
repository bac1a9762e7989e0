#pragma once

#include <algorithm>
#include <vector>

namespace lens {

template <typename Option>
struct Way {
  std::vector<const Option*> taken;  // one for each choice so far
  float cost = 0;
};

// Adds a choice to each way, and keeps the `count` cheapest, in that order. An option has a `cost`.
template <typename Option>
void extend_ways(std::vector<Way<Option>>& ways, const std::vector<Option>& options, int count) {
  std::vector<Way<Option>> longer;
  for (const Way<Option>& way : ways) {
    for (const Option& option : options)
      longer.emplace_back(Way<Option>{way.taken, way.cost + option.cost}).taken.push_back(&option);
  }
  std::ranges::stable_sort(longer, {}, &Way<Option>::cost);
  longer.resize(std::min<std::size_t>(longer.size(), count));
  ways = std::move(longer);
}

}  // namespace lens
