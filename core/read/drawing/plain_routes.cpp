// Lines without a direction: all that is open is which steps go on into which at a cell.

#include "read/drawing/routes.hpp"

namespace lens {
namespace {

struct Passage {
  cv::Point cell;
  int first = 0;  // steps
  int second = 0;
};

struct Pairing {
  std::vector<Passage> passages;
  float cost = 0;
};

// Every way to pair the steps at a cell. Of an odd number, one ends there.
std::vector<Pairing> pairings_at(const Tangle& tangle, cv::Point cell, const LineOptions& options) {
  struct Partial {
    Pairing pairing;
    std::vector<int> open;
  };
  std::vector<Partial> partials = {{{}, steps_at(tangle, cell)}};
  const bool is_junction = partials[0].open.size() > 2;
  std::vector<Pairing> pairings;
  while (!partials.empty()) {
    auto [pairing, open] = std::move(partials.back());
    partials.pop_back();
    if (open.empty()) {
      pairings.push_back(std::move(pairing));
      continue;
    }
    const int step = open.back();
    open.pop_back();
    if (open.size() % 2 == 0) partials.push_back({pairing, open});
    for (const int other : open) {
      Partial& next = partials.emplace_back(Partial{pairing, open});
      std::erase(next.open, other);
      next.pairing.passages.push_back({cell, step, other});
      if (is_junction)
        next.pairing.cost += options.bend_cost *
                             bend_at(tangle.steps[step].beyond(cell), cell, tangle.steps[other].beyond(cell));
    }
  }
  keep_cheapest(pairings, options.max_options);
  return pairings;
}

Routing follow_passages(const Tangle& tangle, const Pairing& pairing) {
  const auto next_after = [&](int step, cv::Point cell) {
    for (const auto& [at, first, second] : pairing.passages) {
      if (at == cell && (first == step || second == step)) return first + second - step;
    }
    return -1;
  };
  Routing routing{{}, pairing.cost};
  std::vector<bool> is_taken(tangle.steps.size());
  for (const bool takes_loops : {false, true}) {
    for (int first = 0; first < std::ssize(tangle.steps); ++first) {
      for (const cv::Point start : {tangle.steps[first].from, tangle.steps[first].to}) {
        if (is_taken[first] || (!takes_loops && next_after(first, start) >= 0)) continue;
        std::vector<cv::Point>& cells = routing.routes.emplace_back(Route{{start}}).cells;
        for (int step = first; step >= 0 && !is_taken[step]; step = next_after(step, cells.back())) {
          is_taken[step] = true;
          cells.push_back(tangle.steps[step].beyond(cells.back()));
        }
      }
    }
  }
  return routing;
}

}  // namespace

std::vector<Routing> as_plain_lines(const Tangle& tangle, const LineOptions& options) {
  const std::vector<cv::Point> cells = cells_on(tangle);
  const auto is_ring = [&](cv::Point cell) { return is_among(tangle.rings, cell); };
  // Other lines merely pass through the circles of arrows.
  const bool runs_between_rings =
      std::ranges::count_if(cells, is_ring) > 1 && std::ranges::all_of(cells, [&](cv::Point cell) {
        return is_ring(cell) || steps_at(tangle, cell).size() > 1;
      });
  std::vector<Pairing> wholes = {{}};
  for (const cv::Point cell : cells) {
    if (runs_between_rings && is_ring(cell)) continue;
    std::vector<Pairing> longer;
    for (const Pairing& part : pairings_at(tangle, cell, options)) {
      for (Pairing whole : wholes) {
        whole.passages.insert(whole.passages.end(), part.passages.begin(), part.passages.end());
        whole.cost += part.cost;
        longer.push_back(std::move(whole));
      }
    }
    keep_cheapest(longer, options.max_options);
    wholes = std::move(longer);
  }
  std::vector<Routing> routings;
  for (const Pairing& pairing : wholes) {
    Routing& routing = routings.emplace_back(follow_passages(tangle, pairing));
    for (const Route& route : routing.routes) {
      if (is_ring(route.cells.front()) != is_ring(route.cells.back()))
        routing.cost += options.stray_piece_cost;
    }
  }
  return routings;
}

}  // namespace lens
