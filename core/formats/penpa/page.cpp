#include "formats/penpa/page.hpp"

#include "formats/text_lines.hpp"

namespace lens::penpa {

Spot Page::spot_of(int point) const {
  constexpr Spot kOffsets[] = {{0, 0},           {0.5F, 0.5F},    {0, 0.5F},       {0.5F, 0},
                               {-0.25F, -0.25F}, {0.25F, -0.25F}, {-0.25F, 0.25F}, {0.25F, 0.25F},
                               {0, -0.3F},       {0.3F, 0},       {-0.3F, 0},      {0, 0.3F}};
  const int count = extent.row * extent.column;
  if (point < 0 || point >= 12 * count)
    throw std::runtime_error("its drawing has a point outside the canvas");
  const int block = point / count;
  const int index = block < 4 ? point % count : point % (4 * count) / 4;
  const Spot offset = kOffsets[block < 4 ? block : block / 4 * 4 + point % 4];
  const Spot middle = middle_of(Place{index / extent.column, index % extent.column} - origin);
  return {middle.x + offset.x, middle.y + offset.y};
}

std::vector<Spot> Page::spots_of(std::string_view key) const {
  std::vector<Spot> spots;
  for (const std::string_view point : split(key, ","))
    spots.push_back(spot_of(whole_number(point).value_or(-1)));
  return spots;
}

std::optional<Cell> Page::cell_centred_on(Spot spot) const {
  return middle_of(place_at(spot)) == spot ? shape.cell_at(place_at(spot)) : std::nullopt;
}

const Json& Page::part(const char* name) const {
  static const Json none = Json::object();
  return layer.contains(name) && layer[name].is_object() ? layer[name] : none;
}

}  // namespace lens::penpa
