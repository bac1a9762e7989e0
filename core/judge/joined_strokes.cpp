#include "judge/joined_strokes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "puzzle/rules/finding.hpp"

namespace lens {
namespace {

bool are_drawn_alike(const Path& a, const Path& b) {
  return a.stroke->colour == b.stroke->colour && a.stroke->width == b.stroke->width;
}

// Whether two lines that meet at these indices both turn there, while `a` points straight into the rest of
// `b`.
bool bounce_apart(const Path& a, std::size_t i, const Path& b, std::size_t j, const Shape& shape) {
  const auto step = [&](Cell from, Cell to) { return shape.place_of(to) - shape.place_of(from); };
  const Place into = step(a.cells[i - 1], a.cells[i]);
  return a.cells[i] == b.cells[j] && into == step(b.cells[j], b.cells[j + 1]) &&
         into != step(a.cells[i], a.cells[i + 1]) && into != step(b.cells[j - 1], b.cells[j]);
}

// Swaps their tails at the first such place.
bool straighten(Path& a, Path& b, const Shape& shape) {
  for (std::size_t i = 1; i + 1 < a.cells.size(); ++i) {
    for (std::size_t j = 1; j + 1 < b.cells.size(); ++j) {
      if (!bounce_apart(a, i, b, j, shape)) continue;
      const std::vector<Cell> tail(a.cells.begin() + i, a.cells.end());
      a.cells.resize(i);
      a.cells.insert(a.cells.end(), b.cells.begin() + j, b.cells.end());
      b.cells.resize(j);
      b.cells.insert(b.cells.end(), tail.begin(), tail.end());
      return true;
    }
  }
  return false;
}

// A player sees lines go straight through a crossing, whichever way they were drawn.
Marks with_crossings_straightened(const Marks& marks, const Shape& shape) {
  constexpr std::size_t kMostPaths = 100;  // bounds the work
  std::vector<Path> paths = paths_in(marks, shape);
  std::erase_if(paths, [](const Path& path) { return path.stroke->has_arrowhead; });
  if (paths.size() > kMostPaths) return marks;
  Marks straight = marks;
  // Each swap takes away a turn, so this ends.
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (auto a = paths.begin(); a != paths.end(); ++a) {
      for (auto b = paths.begin(); b != a; ++b) {
        for (int way = 0; way < 4 && are_drawn_alike(*a, *b); ++way) {
          std::ranges::reverse(way % 2 == 0 ? a->cells : b->cells);
          if (!straighten(*a, *b, shape)) continue;
          has_changed = true;
          for (const auto each : {a, b})
            std::get<mark::Stroke>(straight[each->mark]).spots = middles_of(shape, each->cells);
        }
      }
    }
  }
  return straight;
}

bool ends_on(const Path& path, const Path& other) {
  return are_drawn_alike(path, other) && std::ranges::count(other.cells, path.cells.front()) +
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

Marks with_strokes_joined(const Marks& drawn, const Shape& shape) {
  const Marks marks = with_crossings_straightened(drawn, shape);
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
