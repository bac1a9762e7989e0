// Each arrowhead is followed back to a circle, and together the shafts should use every step.

#include "read/drawing/routes.hpp"

namespace lens {
namespace {

constexpr std::size_t kLongestShaft = 80;  // in steps

struct Shaft {
  std::vector<cv::Point> cells;  // from the head back
  std::vector<int> steps;
  float cost = 0;
};

struct Quiver {
  std::vector<const Shaft*> shafts;
  std::vector<int> uses;  // by step: 1 or -1 for the way in which it is run, or 0
  float cost = 0;
};

std::vector<Shaft> shafts_to(const Tangle& tangle, cv::Point head, int last_step,
                             const LineOptions& options) {
  std::vector<Shaft> whole;
  std::vector<Shaft> open = {{{head, tangle.steps[last_step].beyond(head)}, {last_step}}};
  while (!open.empty() && open[0].steps.size() <= kLongestShaft) {
    std::vector<Shaft> longer;
    for (const Shaft& shaft : open) {
      const cv::Point cell = shaft.cells.back();
      const bool is_ring = is_among(tangle.rings, cell);
      if (is_ring) whole.push_back(shaft);
      const std::vector<int> onward = steps_at(tangle, cell);
      for (const int index : onward) {
        const LineStep& step = tangle.steps[index];
        const cv::Point next = step.beyond(cell);
        // No shaft runs against an arrowhead.
        if (is_among(shaft.cells, next) || (next == step.from ? step.has_head_at_from : step.has_head_at_to))
          continue;
        Shaft& grown = longer.emplace_back(shaft);
        if (onward.size() > 2)
          grown.cost += options.bend_cost * bend_at(next, cell, shaft.cells[shaft.cells.size() - 2]);
        if (is_ring || (cell == step.from ? step.has_head_at_from : step.has_head_at_to))
          grown.cost += options.through_root_cost;
        grown.cells.push_back(next);
        grown.steps.push_back(index);
      }
    }
    keep_cheapest(longer, 4 * options.max_options);
    open = std::move(longer);
  }
  keep_cheapest(whole, options.max_options);
  return whole;
}

Quiver with_shaft(Quiver quiver, const Shaft& shaft, const Tangle& tangle, const LineOptions& options) {
  quiver.shafts.push_back(&shaft);
  quiver.cost += shaft.cost;
  bool is_shared = false;
  for (std::size_t i = 0; i < shaft.steps.size(); ++i) {
    const int way = tangle.steps[shaft.steps[i]].to == shaft.cells[i] ? 1 : -1;
    int& use = quiver.uses[shaft.steps[i]];
    // The saving stands for the cost of leaving the step out, so that half-made quivers compare fairly.
    if (use == 0) quiver.cost -= options.fork_cost;
    if (use == -way) quiver.cost += options.stray_piece_cost;
    is_shared |= use == way;
    use = way;
  }
  quiver.cost += is_shared ? options.fork_cost : 0;
  return quiver;
}

// The shaft from a circle that has none so far may run into another, and share its head.
void add_joining_shafts(cv::Point ring, const std::vector<std::vector<Shaft>>& by_head, const Tangle& tangle,
                        const LineOptions& options, std::vector<Quiver>& quivers) {
  std::vector<Quiver> fuller;
  for (const Quiver& quiver : quivers) {
    for (const std::vector<Shaft>& shafts : by_head) {
      for (const Shaft& shaft : shafts) {
        const auto is_used = [&](int step) { return quiver.uses[step] != 0; };
        if (shaft.cells.back() != ring || std::ranges::any_of(steps_at(tangle, ring), is_used)) continue;
        fuller.push_back(with_shaft(quiver, shaft, tangle, options));
        fuller.back().cost += options.shared_tip_cost;
      }
    }
  }
  keep_cheapest(fuller, options.max_options);
  quivers.insert(quivers.end(), fuller.begin(), fuller.end());
}

// With the steps that no shaft uses as plain lines.
Routing routing_of(const Quiver& quiver, const Tangle& tangle, const LineOptions& options) {
  Tangle rest{{}, tangle.bulbs, tangle.rings};
  for (std::size_t index = 0; index < tangle.steps.size(); ++index) {
    if (quiver.uses[index] == 0) rest.steps.push_back(tangle.steps[index]);
  }
  Routing routing = as_plain_lines(rest, options)[0];
  routing.cost += quiver.cost + options.fork_cost * static_cast<float>(tangle.steps.size()) +
                  options.stray_piece_cost * static_cast<float>(routing.routes.size());
  for (const Shaft* shaft : quiver.shafts)
    routing.routes.push_back({{shaft->cells.rbegin(), shaft->cells.rend()}, true});
  return routing;
}

}  // namespace

std::vector<Routing> as_arrows(const Tangle& tangle, const LineOptions& options) {
  std::vector<std::vector<Shaft>> by_head;
  for (int index = 0; index < std::ssize(tangle.steps); ++index) {
    const LineStep& step = tangle.steps[index];
    if (step.has_head_at_from) by_head.push_back(shafts_to(tangle, step.from, index, options));
    if (step.has_head_at_to) by_head.push_back(shafts_to(tangle, step.to, index, options));
  }
  const auto rootless =
      std::erase_if(by_head, [](const std::vector<Shaft>& shafts) { return shafts.empty(); });
  if (by_head.empty()) return {};
  std::vector<Quiver> quivers = {{.uses = std::vector<int>(tangle.steps.size()),
                                  .cost = options.stray_piece_cost * static_cast<float>(rootless)}};
  for (const std::vector<Shaft>& shafts : by_head) {
    std::vector<Quiver> fuller;
    for (const Quiver& quiver : quivers) {
      for (const Shaft& shaft : shafts) fuller.push_back(with_shaft(quiver, shaft, tangle, options));
    }
    keep_cheapest(fuller, 5 * options.max_options);
    quivers = std::move(fuller);
  }
  for (const cv::Point ring : tangle.rings) add_joining_shafts(ring, by_head, tangle, options, quivers);
  std::vector<Routing> routings;
  routings.reserve(quivers.size());
  for (const Quiver& quiver : quivers) routings.push_back(routing_of(quiver, tangle, options));
  keep_cheapest(routings, options.max_options);
  return routings;
}

}  // namespace lens
