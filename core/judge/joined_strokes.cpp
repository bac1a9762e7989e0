#include "judge/joined_strokes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "puzzle/rules/finding.hpp"

namespace lens {
namespace {

bool ends_on(const Path& path, const Path& other) {
  return path.stroke->colour == other.stroke->colour && path.stroke->width == other.stroke->width &&
         std::ranges::count(other.cells, path.cells.front()) +
                 std::ranges::count(other.cells, path.cells.back()) >
             0;
}

// Over every step of the pieces, from a loose end if there is one.
std::vector<Cell> walk_over(const std::vector<Path>& pieces) {
  std::map<Cell, std::set<Cell>> steps;
  for (const Path& piece : pieces) {
    for (std::size_t i = 1; i < piece.cells.size(); ++i) {
      steps[piece.cells[i - 1]].insert(piece.cells[i]);
      steps[piece.cells[i]].insert(piece.cells[i - 1]);
    }
  }
  std::vector<Cell> trail = {
      std::ranges::min_element(steps, {}, [](const auto& each) { return each.second.size(); })->first};
  std::vector<Cell> walk = trail;
  std::size_t useful = 1;
  while (true) {
    std::set<Cell>& onward = steps[trail.back()];
    if (onward.empty()) {
      trail.pop_back();
      if (trail.empty()) break;
    } else {
      const Cell next = onward.extract(onward.begin()).value();
      steps[next].erase(trail.back());
      trail.push_back(next);
      useful = walk.size() + 1;
    }
    walk.push_back(trail.back());
  }
  walk.resize(useful);
  return walk;
}

}  // namespace

Marks with_strokes_joined(const Marks& marks, const Shape& shape) {
  std::vector<Path> loose = paths_in(marks, shape);
  // Lines that meet in a circle or a diamond are plainly several.
  std::erase_if(loose, [&](const Path& path) {
    const auto is_marked = [&](Cell cell) {
      return !circles_in(marks, shape, cell).empty() || !diamonds_in(marks, shape, cell).empty();
    };
    return path.stroke->has_arrowhead || is_marked(path.cells.front()) || is_marked(path.cells.back());
  });
  Marks joined = marks;
  std::set<int, std::greater<>> swallowed;
  while (!loose.empty()) {
    std::vector<Path> pieces = {loose.back()};
    loose.pop_back();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      std::erase_if(loose, [&](const Path& path) {
        if (!ends_on(path, pieces[i]) && !ends_on(pieces[i], path)) return false;
        pieces.push_back(path);
        swallowed.insert(path.mark);
        return true;
      });
    }
    if (pieces.size() > 1)
      std::get<mark::Stroke>(joined[pieces[0].mark]).spots = middles_of(shape, walk_over(pieces));
  }
  for (const int index : swallowed) joined.erase(joined.begin() + index);
  return joined;
}

}  // namespace lens
