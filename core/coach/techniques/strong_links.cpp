#include "coach/techniques/strong_links.hpp"

#include <algorithm>

namespace lens::coach {

std::vector<StrongLink> strong_links(const Position& position, int value, bool with_groups) {
  std::vector<StrongLink> links;
  const auto add = [&](const HouseCells& house, const Cells& first, const Cells& second) {
    const auto is_same = [&](const StrongLink& link) {
      return (link.ends[0] == first && link.ends[1] == second) ||
             (link.ends[0] == second && link.ends[1] == first);
    };
    if (std::ranges::none_of(links, is_same)) links.push_back({&house, {first, second}});
  };
  for (const HouseCells& house : position.houses()) {
    const Cells places = house.cells & position.places(value);
    const int count = places.count();
    if (count == 2) add(house, Cells::of(places.first()), places - Cells::of(places.first()));
    if (count <= 2 || !with_groups) continue;
    for (const int index : house.crossing) {
      const Cells group = places & position.houses()[index].cells;
      const Cells rest = places - group;
      if (!group.several() || !rest.any()) continue;
      const auto holds_rest = [&](int other) { return rest.within(position.houses()[other].cells); };
      if (!rest.several() || std::ranges::any_of(house.crossing, holds_rest)) add(house, group, rest);
    }
  }
  return links;
}

}  // namespace lens::coach
