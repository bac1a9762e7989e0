#pragma once

#include <algorithm>

#include "read/drawing/mark_classes.hpp"
#include "read/drawing/options.hpp"

// From the steps of strokes that look alike to the lines that they make up. Where lines cross, fork or meet
// there are several ways, with costs.
namespace lens {

// A stroke from the middle of a cell to that of a neighbour.
struct LineStep {
  cv::Point from;
  cv::Point to;
  bool has_head_at_from = false;
  bool has_head_at_to = false;

  [[nodiscard]] bool touches(cv::Point cell) const { return from == cell || to == cell; }
  [[nodiscard]] cv::Point beyond(cv::Point cell) const { return cell == from ? to : from; }
};

struct Tangle {
  std::vector<LineStep> steps;
  std::vector<cv::Point> bulbs;
  std::vector<cv::Point> rings;  // diamonds and the cells of pills too
};

struct Route {
  std::vector<cv::Point> cells;
  bool has_arrowhead = false;
};

struct Routing {
  std::vector<Route> routes;
  float cost = 0;
};

// The cheapest first. There is at least one.
std::vector<Routing> routings_of(const Tangle& tangle, const LineOptions& options);

// The parts of the above, each for a tangle that hangs together. The first two may find none.
std::vector<Routing> as_thermometers(const Tangle& tangle, const LineOptions& options);
std::vector<Routing> as_arrows(const Tangle& tangle, const LineOptions& options);
std::vector<Routing> as_plain_lines(const Tangle& tangle, const LineOptions& options);

// The indices of `steps`, in groups that hang together.
std::vector<std::vector<int>> connected_steps(const std::vector<LineStep>& steps);
std::vector<int> steps_at(const Tangle& tangle, cv::Point cell);
std::vector<cv::Point> cells_on(const Tangle& tangle);
// How far a line through these three turns, in eighths of a circle.
float bend_at(cv::Point before, cv::Point cell, cv::Point after);

inline bool is_among(const std::vector<cv::Point>& cells, cv::Point cell) {
  return std::ranges::count(cells, cell) > 0;
}

template <typename Costly>
void keep_cheapest(std::vector<Costly>& items, int count) {
  std::ranges::stable_sort(items, {}, &Costly::cost);
  if (std::ssize(items) > count) items.erase(items.begin() + count, items.end());
}

}  // namespace lens
