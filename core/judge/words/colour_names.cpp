#include "judge/words/colour_names.hpp"

#include <algorithm>
#include <cmath>

namespace lens::words {
namespace {

struct ColourName {
  std::string_view name;
  float hue;
  float reach;  // in degrees either way
};

constexpr ColourName kHues[] = {
    {"red", 355, 20},       {"peach", 22, 18},   {"orange", 30, 18},   {"brown", 28, 20},
    {"gold", 46, 14},       {"yellow", 54, 14},  {"green", 120, 52},   {"teal", 178, 24},
    {"turquoise", 178, 24}, {"cyan", 185, 22},   {"blue", 212, 38},    {"lavender", 268, 32},
    {"violet", 278, 32},    {"purple", 288, 38}, {"magenta", 305, 28}, {"pink", 325, 42}};
constexpr std::string_view kGreys[] = {"grey", "black", "white"};

}  // namespace

std::vector<std::string_view> colour_names() {
  std::vector<std::string_view> names(std::begin(kGreys), std::end(kGreys));
  for (const ColourName& each : kHues) names.push_back(each.name);
  return names;
}

bool goes_by(Colour colour, std::string_view name) {
  if (const auto* hue = std::ranges::find(kHues, name, &ColourName::name); hue != std::end(kHues))
    return !is_grey(colour) && std::abs(std::remainder(hue_of(colour) - hue->hue, 360.0F)) <= hue->reach;
  if (name == "white") return is_clear(colour);
  return is_grey(colour) && !is_clear(colour) &&
         (name == "black" ? lightness_of(colour) < 0.35F : lightness_of(colour) > 0.2F);
}

}  // namespace lens::words
