#include "puzzle/primitives.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

namespace lens {
namespace {

Spot operator+(Spot a, Spot b) {
  return {a.x + b.x, a.y + b.y};
}

Spot operator-(Spot a, Spot b) {
  return {a.x - b.x, a.y - b.y};
}

Spot operator*(Spot spot, float factor) {
  return {spot.x * factor, spot.y * factor};
}

float dot(Spot a, Spot b) {
  return a.x * b.x + a.y * b.y;
}

Spot turned_clockwise(Spot way) {
  return {-way.y, way.x};
}

Spot spot_of(Place place) {
  return {static_cast<float>(place.column), static_cast<float>(place.row)};
}

Area area_around(const std::vector<Spot>& spots, Spot reach) {
  const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
  const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
  return {Spot{left.x, top.y} - reach, Spot{right.x, bottom.y} + reach};
}

bool overlap(const Area& a, const Area& b) {
  return std::max(a.top_left.x, b.top_left.x) < std::min(a.bottom_right.x, b.bottom_right.x) &&
         std::max(a.top_left.y, b.top_left.y) < std::min(a.bottom_right.y, b.bottom_right.y);
}

float squared_gap(Spot spot, Spot from, Spot to) {
  const Spot along = to - from;
  const float share = std::clamp(dot(spot - from, along) / (dot(along, along) + 1e-12F), 0.0F, 1.0F);
  const Spot gap = spot - from - along * share;
  return dot(gap, gap);
}

// `along` and `across` lead from the middle to two sides.
std::vector<Spot> rectangle_corners(Spot centre, Spot along, Spot across) {
  return {centre - along - across, centre + along - across, centre + along + across, centre - along + across};
}

// Collects the primitives of one mark.
class MarkDescriber {
 public:
  MarkDescriber(const Shape& shape, const MarkStyle& style, std::vector<Primitive>& primitives)
      : shape_(shape), style_(style), primitives_(primitives) {}

  void operator()(const mark::Stroke& stroke) {
    if (stroke.spots.size() < 2) return;
    const Spot tip = stroke.spots.back();
    const Spot last = tip - stroke.spots[stroke.spots.size() - 2];
    const float length = std::hypot(last.x, last.y);
    const Spot way = last * (1 / (length + 1e-6F));
    if (stroke.has_arrowhead) {
      const bool is_short = stroke.spots.size() == 2 && length < 0.45F;
      return add_arrow(stroke, way * (is_short ? style_.short_arrowhead : style_.arrowhead));
    }
    add(primitive::Line{stroke.spots, stroke.width, stroke.colour});
    // A see-through colour would be darker where the square lies on the line.
    if (!style_.has_square_ends || stroke.colour.alpha < 255) return;
    const Spot along = way * (stroke.width / 2);
    add(primitive::Figure{rectangle_corners(tip, along, turned_clockwise(along)), 0, stroke.colour});
  }

  void operator()(const mark::Disc& disc) {
    (*this)(mark::Box{disc.centre, disc.diameter, disc.diameter, disc.fill, disc.outline, disc.outline_width,
                      0, true});
  }

  void operator()(const mark::Box& box) {
    const float radians = box.degrees * std::numbers::pi_v<float> / 180;
    const Spot way{std::cos(radians), std::sin(radians)};
    const float radius = box.has_round_ends ? std::min(box.width, box.height) / 2 : 0;
    std::vector<Spot> corners = rectangle_corners(box.centre, way * (box.width / 2 - radius),
                                                  turned_clockwise(way) * (box.height / 2 - radius));
    if (box.has_round_ends) corners = {corners[0], corners[2]};
    if (corners[0] == corners[1] && box.has_round_ends) corners.pop_back();
    add(primitive::Figure{corners, radius, box.fill});
    add(primitive::Figure{corners, radius, box.outline, box.outline_width});
  }

  void operator()(const mark::Cage& cage) {
    if (cage.cells.empty()) return;
    const Area gap = is_blank(cage.label) ? Area{} : add_sum(cage);
    const auto holds = [&](Place place) {
      return std::ranges::count(cage.cells, shape_.cell_at(place).value_or(-1)) > 0;
    };
    primitive::Dashes dashes;
    for (const Cell cell : cage.cells) {
      const Place place = shape_.place_of(cell);
      for (const Place out : {Place{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        if (holds(place + out)) continue;
        // A side ends at an outer corner, runs on into the next cell, or reaches round an inner corner.
        const auto end = [&](Place along) {
          const float inset = style_.cage_inset;
          const float overshoot = !holds(place + along) ? -inset : holds(place + along + out) ? inset : 0;
          return middle_of(place) + spot_of(out) * (0.5F - inset) + spot_of(along) * (0.5F + overshoot);
        };
        add_dashes(end({-out.column, out.row}), end({out.column, -out.row}), gap, dashes);
      }
    }
    primitives_.emplace_back(std::move(dashes));
  }

  void operator()(const mark::Shading& shading) {
    primitive::Tint tint{.colour = shading.colour};
    for (const Cell cell : shading.cells) {
      const Spot corner = spot_of(shape_.place_of(cell));
      tint.areas.push_back({corner, corner + Spot{1, 1}});
    }
    add(std::move(tint));
  }

  void operator()(const mark::Label& label) {
    constexpr float kLargestEm = 2;  // a link may ask for any size
    const float em = std::max(style_.least_em, std::min(label.height, kLargestEm));
    const Spot pitch{0, style_.line_pitch * em};
    Spot centre = label.centre - pitch * (static_cast<float>(std::ranges::count(label.text, '\n')) / 2);
    std::istringstream lines(label.text);
    for (std::string line; std::getline(lines, line); centre = centre + pitch) {
      if (!is_blank(line) && em > 0) add(primitive::Text{line, centre, em, label.colour});
    }
  }

 private:
  static bool is_blank(const std::string& text) { return text.find_first_not_of(' ') == std::string::npos; }

  template <typename Coloured>
  void add(Coloured coloured) {
    if (coloured.colour.alpha > 0) primitives_.emplace_back(std::move(coloured));
  }

  // `head` leads from the base of the arrowhead to its tip.
  void add_arrow(const mark::Stroke& stroke, Spot head) {
    const Spot tip = stroke.spots.back();
    const Spot side = turned_clockwise(head) * style_.arrowhead_spread;
    const std::vector<Spot> barbs = {tip - head - side, tip, tip - head + side};
    primitive::Line line{stroke.spots, stroke.width, stroke.colour};
    line.spots.insert(line.spots.end(), barbs.begin(), barbs.end());
    add(std::move(line));
    if (style_.has_filled_arrowheads) add(primitive::Figure{barbs, 0, stroke.colour});
  }

  // Returns the area that the outline must leave free.
  Area add_sum(const mark::Cage& cage) {
    constexpr Spot kDigitInEms{0.62F, 0.73F};
    constexpr Spot kClearance{0.01F, 0.01F};
    const auto letters = static_cast<float>(
        std::ranges::count_if(cage.label, [](char byte) { return (byte & 0xC0) != 0x80; }));  // in UTF-8
    const Spot size = style_.size_of_sum ? style_.size_of_sum(cage.label)
                                         : Spot{letters * kDigitInEms.x, kDigitInEms.y} * style_.sum_em;
    const Spot start = spot_of(shape_.place_of(cage.cells.front())) + style_.sum_offset;
    add(primitive::Text{cage.label, start + size * 0.5F, style_.sum_em, kBlack, true});
    return style_.has_gap_for_sum ? Area{start - kClearance, start + size + kClearance} : Area{};
  }

  // `from` and `to` differ in one coordinate. Dashes that touch `gap` are left out.
  void add_dashes(Spot from, Spot to, const Area& gap, primitive::Dashes& dashes) const {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const Spot way = (to - from) * (1 / length);
    const Spot half_width = Spot{std::abs(way.y), std::abs(way.x)} * (style_.dash_width / 2);
    const float phase = style_.next_dash_phase ? style_.next_dash_phase() : 0;
    for (int dash = 0; static_cast<float>(dash) * style_.dash_period - phase < length; ++dash) {
      const float start = static_cast<float>(dash) * style_.dash_period - phase;
      const float end = std::min(start + style_.dash_period * style_.dash_duty, length);
      const Area area = area_around({from + way * std::max(start, 0.0F), from + way * end}, half_width);
      if (end > 0 && !overlap(area, gap)) dashes.areas.push_back(area);
    }
  }

  const Shape& shape_;
  const MarkStyle& style_;
  std::vector<Primitive>& primitives_;
};

}  // namespace

std::vector<Primitive> primitives_of(const Mark& mark, const Shape& shape, const MarkStyle& style) {
  std::vector<Primitive> primitives;
  std::visit(MarkDescriber(shape, style, primitives), mark);
  return primitives;
}

std::vector<Primitive> fog_over(const std::vector<Cell>& cells, const Shape& shape) {
  constexpr Colour kFog{176, 181, 190};
  std::vector<Primitive> parts = primitives_of(mark::Shading{cells, kFog}, shape);
  for (const Cell cell : cells) {
    for (const Place step : {Place{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
      const std::optional<Cell> other = shape.cell_at(shape.place_of(cell) + step);
      const bool is_heavy = !other || shape.regions()[*other] != shape.regions()[cell];
      const Spot middle = middle_of(shape.place_of(cell));
      const Spot out{static_cast<float>(step.column) / 2, static_cast<float>(step.row) / 2};
      parts.emplace_back(primitive::Line{{{middle.x + out.x - out.y, middle.y + out.y - out.x},
                                          {middle.x + out.x + out.y, middle.y + out.y + out.x}},
                                         (is_heavy ? 2 : 0.6F) * mark::kHairline,
                                         is_heavy ? kBlack : Colour{90, 94, 102}});
    }
  }
  return parts;
}

Area bounds_of(const primitive::Line& line) {
  return area_around(line.spots, Spot{1, 1} * (line.width / 2));
}

Area bounds_of(const primitive::Figure& figure) {
  return area_around(figure.corners, Spot{1, 1} * (figure.radius + figure.rim_width.value_or(0) / 2));
}

float distance_from(const primitive::Line& line, Spot spot) {
  float nearest = INFINITY;
  for (std::size_t i = 1; i < line.spots.size(); ++i)
    nearest = std::min(nearest, squared_gap(spot, line.spots[i - 1], line.spots[i]));
  return std::sqrt(nearest) - line.width / 2;
}

float distance_from(const primitive::Figure& figure, Spot spot) {
  float nearest = INFINITY;
  bool is_inside = figure.corners.size() > 2;
  Spot from = figure.corners.back();
  for (const Spot to : figure.corners) {
    nearest = std::min(nearest, squared_gap(spot, from, to));
    is_inside &= dot(turned_clockwise(to - from), spot - from) > 0;
    from = to;
  }
  const float from_edge = (is_inside ? -std::sqrt(nearest) : std::sqrt(nearest)) - figure.radius;
  return figure.rim_width ? std::abs(from_edge) - *figure.rim_width / 2 : from_edge;
}

}  // namespace lens
