// A thermometer says only that each step rises, so all that is open is the way in which each step runs.

#include "read/drawing/routes.hpp"

namespace lens {
namespace {

constexpr float kImpossibleFlow = 1e6F;

struct Flow {
  std::vector<cv::Point> sources;  // for each step so far, the cell that it rises from
  float cost = 0;
};

float cost_at(const Tangle& tangle, const Flow& flow, cv::Point cell, const LineOptions& options) {
  std::vector<cv::Point> below;
  std::vector<cv::Point> above;
  for (const int index : steps_at(tangle, cell))
    (flow.sources[index] == cell ? above : below).push_back(tangle.steps[index].beyond(cell));
  const auto ins = static_cast<float>(below.size());
  const auto outs = static_cast<float>(above.size());
  if (is_among(tangle.bulbs, cell))
    return options.through_root_cost * (ins + static_cast<float>(above.empty()));
  if (below.empty()) return kImpossibleFlow;
  float cost = options.shared_tip_cost * std::max(ins - std::max(outs, 1.0F), 0.0F) +
               options.fork_cost * std::max(outs - ins, 0.0F);
  if (below.size() < 2) return cost;
  for (const cv::Point after : above) {
    const auto bend_from = [&](cv::Point before) { return bend_at(before, cell, after); };
    cost += options.bend_cost / 2 * bend_from(std::ranges::min(below, {}, bend_from));
  }
  return cost;
}

// Lines from bulbs that hold every step between them. None if some step cannot be reached.
std::vector<Route> rising_routes(const Tangle& tangle, const Flow& flow) {
  std::vector<Route> routes;
  std::vector<Route> stems;
  stems.reserve(tangle.bulbs.size());
  for (const cv::Point bulb : tangle.bulbs) stems.push_back({{bulb}});
  std::vector<bool> is_taken(tangle.steps.size());
  while (!stems.empty()) {
    const Route stem = std::move(stems.back());
    stems.pop_back();
    const std::size_t waiting = stems.size();
    for (const int index : steps_at(tangle, stem.cells.back())) {
      if (is_taken[index] || flow.sources[index] != stem.cells.back()) continue;
      const cv::Point next = tangle.steps[index].beyond(stem.cells.back());
      if (is_among(stem.cells, next)) return {};
      is_taken[index] = true;
      stems.emplace_back(stem).cells.push_back(next);
    }
    if (stems.size() == waiting && stem.cells.size() > 1) routes.push_back(stem);
  }
  return std::ranges::count(is_taken, false) == 0 ? routes : std::vector<Route>();
}

}  // namespace

std::vector<Routing> as_thermometers(const Tangle& tangle, const LineOptions& options) {
  if (std::ranges::none_of(cells_on(tangle), [&](cv::Point cell) { return is_among(tangle.bulbs, cell); }))
    return {};
  std::vector<Flow> flows = {{}};
  for (int index = 0; index < std::ssize(tangle.steps); ++index) {
    const std::array ends = {tangle.steps[index].from, tangle.steps[index].to};
    std::vector<Flow> longer;
    for (const Flow& flow : flows) {
      for (const cv::Point source : ends) {
        Flow& next = longer.emplace_back(flow);
        next.sources.push_back(source);
        for (const cv::Point cell : ends)
          next.cost += steps_at(tangle, cell).back() == index ? cost_at(tangle, next, cell, options) : 0;
        if (next.cost >= kImpossibleFlow) longer.pop_back();
      }
    }
    keep_cheapest(longer, 20 * options.max_options);
    flows = std::move(longer);
  }
  std::vector<Routing> routings;
  for (const Flow& flow : flows) {
    if (std::ssize(routings) == options.max_options) break;
    if (std::vector<Route> routes = rising_routes(tangle, flow); !routes.empty())
      routings.push_back({std::move(routes), flow.cost});
  }
  return routings;
}

}  // namespace lens
