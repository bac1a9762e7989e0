#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "formats/penpa/drawing.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens::penpa {
namespace {

// `way` counts eighths of a turn, clockwise from the left. It runs between two distances from `centre`.
mark::Stroke pointer(Spot centre, int way, float from, float to) {
  const float radians = std::numbers::pi_v<float> * (1 + static_cast<float>(way % 8) / 4);
  const auto at = [&](float distance) {
    return Spot{centre.x + distance * std::cos(radians), centre.y + distance * std::sin(radians)};
  };
  return {{at(from), at(to)}, kBlack, 0.04F, true};
}

// False if it is no circle, square or diamond.
bool add_figure(const std::string& name, int style, Spot centre, std::optional<Colour> own_fill,
                Marks& marks) {
  static const std::map<std::string, float> kWidths = {
      {"LL", 1}, {"L", 0.84F}, {"M", 0.7F}, {"S", 0.44F}, {"SS", 0.26F}};
  const std::string figure = name.substr(0, name.find('_'));
  const auto width = kWidths.find(name.substr(std::min(figure.size() + 1, name.size())));
  if (width == kWidths.end()) return false;
  const bool is_grey = style == 3 || style == 5 || style == 9;
  const Colour fill = own_fill.value_or(style == 2   ? kBlack
                                        : is_grey    ? kClueGrey
                                        : style == 4 ? kTransparent
                                                     : kWhite);
  const Colour outline = style == 3 || style == 7 ? kTransparent
                         : style == 6             ? Colour{153, 153, 153}
                                                  : kBlack;
  const float side = width->second * (figure == "diamond" ? 0.71F : 1);
  if (figure == "circle") {
    marks.emplace_back(mark::Disc{centre, side, fill, outline});
  } else if (figure == "square" || figure == "diamond") {
    marks.emplace_back(
        mark::Box{centre, side, side, fill, outline, mark::kHairline, figure == "diamond" ? 45.0F : 0});
  } else {
    return false;
  }
  return true;
}

bool add_sign(const std::string& name, const Json& symbol, Spot centre, Marks& marks) {
  const int style = number_at(symbol, 0);
  if (name == "arrow_eight") {
    for (int way = 0; way < 8; ++way) {
      const float reach = way % 2 == 0 ? 1 : 1.3F;
      if (number_at(symbol[0], way) == 1)
        marks.emplace_back(pointer(centre, way, 0.25F * reach, 0.48F * reach));
    }
  } else if (name.starts_with("arrow_") && style > 0) {
    marks.emplace_back(pointer(centre, style - 1, -0.3F, 0.38F));
  } else if (name == "inequality" && style > 0) {
    constexpr Place kWays[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    constexpr float kSize = 0.14F;
    const Place way = kWays[(style - 1) % 4];
    marks.emplace_back(chevron({centre.x + kSize / 2 * static_cast<float>(way.column),
                                centre.y + kSize / 2 * static_cast<float>(way.row)},
                               way, kSize));
  } else if (name.starts_with("bars_") && style > 0) {
    const Colour fill = name == "bars_B" ? kBlack : name == "bars_G" ? kClueGrey : kWhite;
    const float thickness = style > 2 ? 0.28F : 0.14F;
    marks.emplace_back(mark::Box{centre, style % 2 == 1 ? thickness : 0.7F, style % 2 == 1 ? 0.7F : thickness,
                                 fill, kBlack});
  } else if (name.starts_with("ox_") && style == 1) {
    marks.emplace_back(mark::Disc{centre, 0.6F, kTransparent, kBlack});
  } else {
    return false;
  }
  return true;
}

}  // namespace

void add_symbols(const Page& page, Marks& marks, std::vector<std::string>& unknown_keys) {
  for (const auto& [key, symbol] : page.part("symbol").items()) {
    const Spot centre = page.spots_of(key).at(0);
    const std::string name = text_at(symbol, 1);
    const Colour own = colour_of(page, "symbol", key, kTransparent);
    if (add_figure(name, number_at(symbol, 0), centre,
                   own == kTransparent ? std::nullopt : std::optional(own), marks) ||
        add_sign(name, symbol, centre, marks))
      continue;
    marks.emplace_back(mark::Label{centre, "?", 0.4F, kBlack});
    if (std::ranges::count(unknown_keys, "the symbol " + name) == 0)
      unknown_keys.push_back("the symbol " + name);
  }
}

}  // namespace lens::penpa
