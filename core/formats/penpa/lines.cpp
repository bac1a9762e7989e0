#include <algorithm>
#include <map>

#include "formats/css_colour.hpp"
#include "formats/penpa/drawing.hpp"
#include "formats/text_lines.hpp"

namespace lens::penpa {
namespace {

constexpr Colour kGrey{153, 153, 153};
constexpr Colour kLightGrey{204, 204, 204};

int style_number(const Json& style) {
  return number_at(Json::array({style}), 0);
}

// It has no spots yet.
mark::Stroke stroke_of_style(int style) {
  constexpr float kPixel = 1.0F / 38;
  static const std::map<int, std::pair<Colour, float>> kStyles = {
      {2, {kBlack, 3}},         {21, {kBlack, 5}},        {3, {{32, 128, 32}, 3}},
      {30, {{32, 128, 32}, 3}}, {5, {kGrey, 3}},          {6, {kGrey, 12}},
      {8, {{255, 0, 0}, 3}},    {9, {{24, 123, 205}, 3}}, {40, {kGrey, 2}}};
  const auto [colour, pixels] = kStyles.contains(style) ? kStyles.at(style) : std::pair(kBlack, 1.0F);
  return {{}, colour, pixels * kPixel};
}

// Each step is stored by itself. Like ones are joined wherever just two meet.
std::vector<mark::Stroke> joined(std::vector<mark::Stroke> steps) {
  const auto is_like = [](const mark::Stroke& a, const mark::Stroke& b) {
    return a.colour == b.colour && a.width == b.width;
  };
  const std::vector<mark::Stroke> all = steps;
  std::vector<mark::Stroke> lines;
  while (!steps.empty()) {
    mark::Stroke& line = lines.emplace_back(steps.back());
    steps.pop_back();
    const auto goes_on = [&](const mark::Stroke& step) {
      return is_like(step, line) && std::ranges::count(step.spots, line.spots.back()) > 0;
    };
    for (int end = 0; end < 2; ++end) {
      std::ranges::reverse(line.spots);
      for (auto next = std::ranges::find_if(steps, goes_on);
           next != steps.end() && std::ranges::count_if(all, goes_on) == 2;
           next = std::ranges::find_if(steps, goes_on)) {
        line.spots.push_back(next->spots[next->spots[0] == line.spots.back() ? 1 : 0]);
        steps.erase(next);
      }
    }
  }
  return lines;
}

bool is_border_of_region(const std::vector<Spot>& ends, const Shape& shape) {
  const Spot side{(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2};
  const Spot across{(ends[1].y - ends[0].y) / 2, (ends[1].x - ends[0].x) / 2};
  const std::optional<Cell> first = shape.cell_at(place_at({side.x - across.x, side.y - across.y}));
  const std::optional<Cell> second = shape.cell_at(place_at({side.x + across.x, side.y + across.y}));
  if (std::abs(across.x) + std::abs(across.y) != 0.5F) return false;
  return first && second ? shape.regions()[*first] != shape.regions()[*second] : first || second;
}

void add_steps(const Page& page, Marks& marks) {
  constexpr std::size_t kMostSteps = 5000;
  std::vector<mark::Stroke> steps;
  for (const char* part : {"line", "freeline", "lineE", "freelineE", "wall"}) {
    for (const auto& [key, style] : page.part(part).items()) {
      mark::Stroke step = stroke_of_style(style_number(style));
      step.spots = page.spots_of(key);
      step.colour = colour_of(page, part, key, step.colour);
      const bool is_edge = std::string_view(part).ends_with('E');
      if (step.spots.size() == 1) marks.emplace_back(mark::Label{step.spots[0], "\u00D7", 0.3F, step.colour});
      if (step.spots.size() == 2 &&
          !(is_edge && is_heavy(style) && is_border_of_region(step.spots, page.shape)))
        steps.push_back(std::move(step));
    }
  }
  if (steps.size() > kMostSteps) throw std::runtime_error("its drawing has more than 5000 marks and bends");
  std::ranges::move(joined(std::move(steps)), std::back_inserter(marks));
}

void add_shading(const Page& page, Marks& marks) {
  constexpr Colour kShades[] = {kTransparent,   {68, 68, 68},    {179, 255, 179}, kLightGrey,
                                kBlack,         {192, 224, 255}, {255, 163, 163}, {255, 255, 163},
                                kGrey,          {255, 204, 128}, {204, 153, 255}, {255, 179, 255},
                                {238, 202, 177}};
  for (const auto& [key, style] : page.part("surface").items()) {
    const int shade = style.is_array() ? number_at(style, 0) : style_number(style);
    const Colour usual = shade < std::ssize(kShades) ? kShades[shade] : kLightGrey;
    marks.emplace_back(mark::Box{page.spots_of(key).at(0), 1, 1, colour_of(page, "surface", key, usual)});
  }
}

// Each is a list of points.
void add_routes(const Page& page, const char* part, Marks& marks) {
  const std::string_view name = part;
  const bool is_arrow = name == "arrows" || name == "direction";
  const Json& routes = array_field(page.layer, part);
  for (std::size_t index = 0; index < routes.size(); ++index) {
    const Colour colour = colour_of(page, part, std::to_string(index), is_arrow ? kGrey : kLightGrey);
    mark::Stroke line{{},
                      colour,
                      is_arrow || name == "polygon" ? 0.06F
                      : name == "squareframe"       ? 0.8F
                                                    : 0.35F,
                      is_arrow};
    for (std::size_t at = 0; routes[index].is_array() && at < routes[index].size(); ++at)
      line.spots.push_back(page.spot_of(number_at(routes[index], at)));
    if (line.spots.empty()) continue;
    const Spot start = line.spots[0];
    if (name == "polygon") line.spots.push_back(start);
    if (line.spots.size() > 1) marks.emplace_back(std::move(line));
    if (name == "thermo") marks.emplace_back(mark::Disc{start, 0.8F, colour});
    if (name == "arrows") marks.emplace_back(mark::Disc{start, 0.8F, kWhite, colour, 0.06F});
  }
}

}  // namespace

int number_at(const Json& list, std::size_t index) {
  constexpr int kLargest = 1'000'000;
  return std::clamp(whole_number(text_at(list, index)).value_or(0), 0, kLargest);
}

std::string text_at(const Json& list, std::size_t index) {
  if (!list.is_array() || index >= list.size() || !(list[index].is_string() || list[index].is_number()))
    return {};
  std::string text = list[index].is_string() ? list[index].get<std::string>() : list[index].dump();
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

bool is_heavy(const Json& style) {
  return style == 2 || style == 21;
}

Colour colour_of(const Page& page, const char* part, const std::string& key, Colour usual) {
  if (!page.colours.contains(part)) return usual;
  const Json& colours = page.colours[part];
  if (colours.is_array()) return read_css_colour(text_at(colours, whole_number(key).value_or(0)), usual);
  return colours.contains(key) ? read_css_colour(text_at(Json::array({colours[key]}), 0), usual) : usual;
}

void add_lines(const Page& page, Marks& marks) {
  add_shading(page, marks);
  for (const char* part : {"squareframe", "polygon", "nobulbthermo", "thermo", "direction", "arrows"})
    add_routes(page, part, marks);
  add_steps(page, marks);
}

}  // namespace lens::penpa
