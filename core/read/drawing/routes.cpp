#include "read/drawing/routes.hpp"

namespace lens {
namespace {

std::vector<Routing> routings_of_piece(const Tangle& piece, const LineOptions& options) {
  if (std::vector<Routing> arrows = as_arrows(piece, options); !arrows.empty()) return arrows;
  if (std::vector<Routing> thermometers = as_thermometers(piece, options); !thermometers.empty())
    return thermometers;
  std::vector<Routing> lines = as_plain_lines(piece, options);
  const bool has_head = std::ranges::any_of(
      piece.steps, [](const LineStep& step) { return step.has_head_at_from || step.has_head_at_to; });
  for (Routing& routing : lines) routing.cost += has_head ? options.stray_piece_cost : 0;
  return lines;
}

}  // namespace

std::vector<Routing> routings_of(const Tangle& tangle, const LineOptions& options) {
  std::vector<Routing> wholes = {{}};
  for (const std::vector<int>& indices : connected_steps(tangle.steps)) {
    Tangle piece{{}, tangle.bulbs, tangle.rings};
    for (const int index : indices) piece.steps.push_back(tangle.steps[index]);
    std::vector<Routing> longer;
    for (const Routing& part : routings_of_piece(piece, options)) {
      for (Routing whole : wholes) {
        whole.routes.insert(whole.routes.end(), part.routes.begin(), part.routes.end());
        whole.cost += part.cost;
        longer.push_back(std::move(whole));
      }
    }
    keep_cheapest(longer, options.max_options);
    wholes = std::move(longer);
  }
  return wholes;
}

std::vector<std::vector<int>> connected_steps(const std::vector<LineStep>& steps) {
  std::vector<std::vector<int>> groups;
  std::vector<bool> is_taken(steps.size());
  for (int first = 0; first < std::ssize(steps); ++first) {
    if (is_taken[first]) continue;
    std::vector<int>& group = groups.emplace_back(1, first);
    for (std::size_t member = 0; member < group.size(); ++member) {
      const LineStep& step = steps[group[member]];
      for (int other = first + 1; other < std::ssize(steps); ++other) {
        if (is_taken[other] || (!steps[other].touches(step.from) && !steps[other].touches(step.to))) continue;
        is_taken[other] = true;
        group.push_back(other);
      }
    }
  }
  return groups;
}

std::vector<int> steps_at(const Tangle& tangle, cv::Point cell) {
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(tangle.steps); ++index) {
    if (tangle.steps[index].touches(cell)) indices.push_back(index);
  }
  return indices;
}

std::vector<cv::Point> cells_on(const Tangle& tangle) {
  std::vector<cv::Point> cells;
  for (const LineStep& step : tangle.steps) {
    for (const cv::Point cell : {step.from, step.to}) {
      if (!is_among(cells, cell)) cells.push_back(cell);
    }
  }
  return cells;
}

float bend_at(cv::Point before, cv::Point cell, cv::Point after) {
  const cv::Point in = cell - before;
  const cv::Point out = after - cell;
  return static_cast<float>(std::round(std::abs(std::atan2(in.cross(out), in.ddot(out))) * 4 / CV_PI));
}

}  // namespace lens
