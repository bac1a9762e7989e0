// Sorts the steps that the network sees into families that look alike, and those into lines.

#include "read/drawing/readers.hpp"
#include "read/drawing/routes.hpp"

namespace lens {
namespace {

struct SeenStep {
  cv::Point from;
  cv::Point to;
  std::array<float, 3> logits{};  // of the stroke, and of an arrowhead at `from` and at `to`
  MarkLook look;
};

struct LineFamily {
  MarkLook look;  // the mean of its clear steps
  std::vector<SeenStep> steps;
};

float lightness_in(const cv::Vec3f& colour) {
  return (colour[0] + colour[1] + colour[2]) / 3;
}

cv::Vec3f chroma_of(const cv::Vec3f& colour) {
  return colour - cv::Vec3f::all(lightness_in(colour));
}

// Below 1, two looks are alike. A coloured line is paler where it is thinner or blurred, but keeps its hue.
float distance_between(const MarkLook& a, const MarkLook& b, const LineOptions& options) {
  constexpr double kPlainChroma = 24;  // in levels
  constexpr double kOtherHue = 0.5;    // in radians
  const cv::Vec3f first = chroma_of(a.colour);
  const cv::Vec3f second = chroma_of(b.colour);
  double hue = cv::norm(first - second) / options.family_hue_levels;
  double lightness = lightness_in(a.colour - b.colour) / options.family_lightness_levels;
  if (std::min(cv::norm(first), cv::norm(second)) > kPlainChroma) {
    hue = std::atan2(cv::norm(first.cross(second)), first.ddot(second)) / kOtherHue;
    lightness /= 1.5;
  }
  const double width = std::log(a.width / b.width) / std::log(options.family_width_ratio);
  return static_cast<float>(std::hypot(width, hue, lightness));
}

std::vector<SeenStep> steps_on(const MarkMap& map, float max_cost) {
  std::vector<SeenStep> steps;
  for (const cv::Point cell : map.inner_cells()) {
    for (int way = 0; way < kLinkWays; ++way) {
      const cv::Point next = cell + kWays[way];
      if (!map.is_inside(next)) continue;
      const float back = map.flag(cell, kArrowheadFlags + way + kLinkWays);
      const float ahead = map.flag(next, kArrowheadFlags + way);
      SeenStep wide{
          cell, next, {map.flag(cell, kLinkFlags + way), -max_cost, -max_cost}, map.at(cell).look(way)};
      SeenStep narrow{cell,
                      next,
                      {map.flag(cell, kSecondLinkFlags + way), -max_cost, -max_cost},
                      map.at(cell).look(kLinkWays + way)};
      SeenStep& shaft = narrow.logits[0] > 0 ? narrow : wide;
      shaft.logits = {std::max(shaft.logits[0], (shaft.logits[0] + std::max(back, ahead)) / 2), back, ahead};
      if (wide.logits[0] > -max_cost / 2) steps.push_back(wide);
      if (narrow.logits[0] > -max_cost / 4) steps.push_back(narrow);
    }
  }
  return steps;
}

// A diagonal is told from a line along it by running on into the grid's corners. Its steps are taken away.
void read_diagonals(const MarkMap& map, const DrawingOptions& options, std::vector<SeenStep>& steps,
                    std::vector<MarkChoice>& choices) {
  constexpr float kWidest = 0.12F;
  const int size = map.size();
  for (const int way : {2, 3}) {
    const cv::Point before(way == 2 ? -1 : size, -1);
    const cv::Point last = before + kWays[way] * size;
    float along = 0;
    for (int i = 1; i < size; ++i)
      along += std::clamp(map.flag(before + kWays[way] * i, kLinkFlags + way), -6.0F, 3.0F);
    const float logit =
        std::min(along, map.flag(before, kLinkFlags + way) + map.flag(last, kLinkFlags + way));
    std::vector<MarkLook> looks;
    for (int i = 1; i < size; ++i) looks.push_back(map.at(before + kWays[way] * i).look(way));
    std::ranges::sort(looks, {}, &MarkLook::width);
    const MarkLook look = looks[looks.size() / 4];
    if (std::min(map.at(before).look(way).width, map.at(last).look(way).width) > kWidest) continue;
    const cv::Point2f half = cv::Point2f(kWays[way]) / 2;
    const mark::Stroke line{
        {spot_in(before, half), spot_in(last, half)}, Palette(options).snap(look.colour), 0.03F};
    add_choice({{{line}, -logit}, {}}, map.index_of(last), options.max_cost, choices);
    for (int i = 1; i < size && logit > 0; ++i) {
      const auto distance = [&](const SeenStep& step) {
        const bool is_there = step.from == before + kWays[way] * i && step.to - step.from == kWays[way];
        return is_there ? distance_between(step.look, look, options.lines) : INFINITY;
      };
      const auto own = std::ranges::min_element(steps, {}, distance);
      if (own != steps.end() && distance(*own) < 1.8F) steps.erase(own);
    }
  }
}

void merge_into(LineFamily& family, const LineFamily& other) {
  const auto share =
      static_cast<float>(other.steps.size()) / static_cast<float>(family.steps.size() + other.steps.size());
  family.look.width *= std::pow(other.look.width / family.look.width, share);
  family.look.colour += (other.look.colour - family.look.colour) * share;
  family.steps.insert(family.steps.end(), other.steps.begin(), other.steps.end());
}

// How many steps of `few` carry on from where a line of `other` ends.
long steps_carrying_on(const LineFamily& few, const LineFamily& other) {
  const auto ends_at = [&](cv::Point cell) {
    return std::ranges::count_if(
               other.steps, [&](const SeenStep& step) { return step.from == cell || step.to == cell; }) == 1;
  };
  return std::ranges::count_if(few.steps,
                               [&](const SeenStep& step) { return ends_at(step.from) || ends_at(step.to); });
}

// A few steps, or steps that only lengthen another family's lines, are more often a poor view of that family
// than one of their own.
float gap_between(const LineFamily& a, const LineFamily& b, const LineOptions& options) {
  const auto [fewer, more] =
      std::minmax(a, b, [](const auto& x, const auto& y) { return x.steps.size() < y.steps.size(); });
  const float distance = distance_between(a.look, b.look, options);
  if (more.steps.size() <= 4) return distance;
  const long carrying_on = steps_carrying_on(fewer, more);
  if (fewer.steps.size() > 2) return distance * (carrying_on == std::ssize(fewer.steps) ? 0.5F : 1);
  return distance * (carrying_on > 0 ? 0.5F : 0.75F);
}

std::vector<LineFamily> families_of(const std::vector<SeenStep>& steps, const LineOptions& options) {
  constexpr float kPlainlyAlike = 0.25F;
  std::vector<LineFamily> families;
  const auto nearest_to = [&](const SeenStep& step, float limit) {
    const auto distance = [&](const LineFamily& family) {
      return distance_between(family.look, step.look, options);
    };
    const auto nearest = std::ranges::min_element(families, {}, distance);
    return nearest != families.end() && distance(*nearest) < limit ? &*nearest : nullptr;
  };
  for (const SeenStep& step : steps) {
    if (step.logits[0] <= 0) continue;
    if (LineFamily* family = nearest_to(step, kPlainlyAlike)) {
      merge_into(*family, {step.look, {step}});
    } else {
      families.push_back({step.look, {step}});
    }
  }
  while (true) {
    std::tuple<float, int, int> closest{1, 0, 0};
    for (int a = 0; a < std::ssize(families); ++a) {
      for (int b = 0; b < a; ++b)
        closest = std::min(closest, {gap_between(families[a], families[b], options), a, b});
    }
    const auto [gap, a, b] = closest;
    if (a == b) break;
    merge_into(families[b], families[a]);
    families.erase(families.begin() + a);
  }
  for (const SeenStep& step : steps) {
    LineFamily* family = step.logits[0] <= 0 ? nearest_to(step, 2) : nullptr;
    if (family != nullptr) family->steps.push_back(step);
  }
  // A family has one stroke at most between two cells.
  for (LineFamily& family : families) {
    std::vector<SeenStep> different;
    for (const SeenStep& step : family.steps) {
      const auto twin = std::ranges::find_if(
          different, [&](const SeenStep& other) { return other.from == step.from && other.to == step.to; });
      if (twin == different.end()) {
        different.push_back(step);
      } else {
        std::ranges::transform(twin->logits, step.logits, twin->logits.begin(),
                               [](float a, float b) { return std::max(a, b); });
      }
    }
    family.steps = std::move(different);
  }
  return families;
}

// The figures that lines of this look may start from.
Tangle roots_for(const MarkMap& map, const MarkLook& look, const LineOptions& options) {
  constexpr float kWidestFromRing = 0.2F;
  Tangle roots;
  for (const cv::Point cell : map.inner_cells()) {
    const float disc = map.flag(cell, kDiscFlag);
    const float ring = std::max({map.flag(cell, kRingFlag), map.flag(cell, kDiamondFlag),
                                 map.flag(cell, kPillFlags), map.flag(cell, kPillFlags + 1)});
    const MarkLook filling{look.width, map.at(cell).look(kShapeLook).colour};
    if (disc > 0 && look.width >= options.thinnest_thermometer &&
        map.at(cell).look(kShapeLook).width >= kSmallestBulb &&
        distance_between(filling, look, options) < 1) {
      roots.bulbs.push_back(cell);
    } else if (ring > 0 && look.width < kWidestFromRing) {
      roots.rings.push_back(cell);
    }
  }
  return roots;
}

long count_arrowheads(const LineFamily& family) {
  return std::ranges::count_if(
      family.steps, [](const SeenStep& step) { return std::max(step.logits[1], step.logits[2]) > 0; });
}

// A hint of a head among lines that have none belongs to an arrow that ends in the same cell.
void doubt_heads(float cost, std::vector<SeenStep>& steps) {
  for (SeenStep& step : steps) {
    step.logits[1] -= cost;
    step.logits[2] -= cost;
  }
}

// Among arrows, a line that leaves a circle and ends nowhere has a head too.
void assume_missing_heads(const Tangle& roots, std::vector<SeenStep>& steps) {
  constexpr float kAssumed = 3;  // a logit
  const auto steps_touching = [&](cv::Point cell) {
    return std::ranges::count_if(steps, [&](const SeenStep& step) {
      return step.logits[0] > 0 && (step.from == cell || step.to == cell);
    });
  };
  if (std::ranges::none_of(roots.rings, steps_touching)) return;
  for (SeenStep& step : steps) {
    for (const auto& [end, index] : {std::pair(step.from, 1), std::pair(step.to, 2)}) {
      if (step.logits[0] > 0 && steps_touching(end) == 1 && !is_among(roots.rings, end))
        step.logits[index] = std::max(step.logits[index], kAssumed);
    }
  }
}

// As seen, and with each doubtful step or head the other way.
std::vector<Routing> routings_with_doubts(std::vector<SeenStep> steps, Tangle tangle,
                                          const DrawingOptions& options) {
  std::vector<Routing> all;
  const auto least_cost_of = [&](float cost) {
    tangle.steps.clear();
    for (const auto& [from, to, logits, look] : steps) {
      if (logits[0] > 0) tangle.steps.push_back({from, to, logits[1] > 0, logits[2] > 0});
    }
    const std::size_t first = all.size();
    for (Routing& routing : routings_of(tangle, options.lines))
      all.push_back({std::move(routing.routes), routing.cost + cost});
    return all[first].cost;
  };
  std::vector<float*> doubts;
  for (SeenStep& step : steps) {
    for (float& logit : step.logits) {
      if (std::abs(logit) < options.max_cost) doubts.push_back(&logit);
    }
  }
  try_each_doubt(std::move(doubts), options.lines.max_doubts, least_cost_of);
  keep_cheapest(all, 2 * options.lines.max_options);
  return all;
}

}  // namespace

Bulbs read_lines(const MarkMap& map, const DrawingOptions& options, std::vector<MarkChoice>& choices) {
  std::vector<SeenStep> steps = steps_on(map, options.max_cost);
  read_diagonals(map, options, steps, choices);
  Bulbs bulbs;
  for (const LineFamily& family : families_of(steps, options.lines)) {
    const Colour colour = Palette(options).snap(family.look.colour);
    const Tangle roots = roots_for(map, family.look, options.lines);
    std::vector<LineStep> possible;
    possible.reserve(family.steps.size());
    for (const SeenStep& step : family.steps) possible.push_back({step.from, step.to});
    for (const cv::Point bulb : roots.bulbs) {
      const bool is_clear = std::ranges::any_of(family.steps, [&](const SeenStep& step) {
        return step.logits[0] > 0 && (step.from == bulb || step.to == bulb);
      });
      if (is_clear) bulbs[map.index_of(bulb)] = colour;
      if (!steps_at({possible}, bulb).empty()) bulbs.try_emplace(map.index_of(bulb), colour);
    }
    for (const std::vector<int>& indices : connected_steps(possible)) {
      std::vector<SeenStep> tangled;
      tangled.reserve(indices.size());
      for (const int index : indices) tangled.push_back(family.steps[index]);
      if (count_arrowheads(family) > 1) assume_missing_heads(roots, tangled);
      if (count_arrowheads(family) == 0) doubt_heads(2 * options.lone_marks.cost, tangled);
      std::vector<MarkChoice::Option> readings;
      for (const Routing& routing : routings_with_doubts(tangled, roots, options)) {
        Marks& marks = readings.emplace_back(MarkChoice::Option{{}, routing.cost}).marks;
        for (const Route& route : routing.routes) {
          mark::Stroke stroke{{}, colour, family.look.width, route.has_arrowhead};
          for (const cv::Point cell : route.cells) stroke.spots.push_back(spot_in(cell));
          marks.emplace_back(std::move(stroke));
        }
      }
      add_choice(std::move(readings), map.index_of(tangled[0].from), options.max_cost, choices);
    }
  }
  return bulbs;
}

}  // namespace lens
