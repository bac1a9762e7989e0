#include "puzzle/rules/finding.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lens {
namespace {

// In cell widths. Anything smaller is a dot, and anything larger spans cells.
constexpr float kSmallestEnd = 0.45F;
constexpr float kLargestInCell = 1.05F;
constexpr float kSmallestDiamond = 0.35F;  // along its side

bool is_like(const Path& a, const Path& b) {
  return a.stroke->colour == b.stroke->colour && std::abs(a.stroke->width - b.stroke->width) < 0.02F;
}

Suggestion line_from(const RuleKind& kind, int mark, std::vector<int> roots, std::vector<Cell> cells) {
  roots.insert(roots.begin(), mark);
  return {{{.kind = &kind, .cells = std::move(cells)}}, std::move(roots)};
}

// Where the path has its root: at its start, or else its end, or else on the way. An arrow's can only be its
// start.
std::optional<int> root_of(const Path& path, const RootsAt& roots_at) {
  const int last = static_cast<int>(path.cells.size()) - 1;
  if (!roots_at(path.cells[0], path).empty()) return 0;
  for (int index = last; index > 0 && !path.stroke->has_arrowhead; --index) {
    if (!roots_at(path.cells[index], path).empty()) return index;
  }
  return std::nullopt;
}

// The line from the root of `trunk` to the tip of `branch`, if that leaves it.
std::optional<std::vector<Cell>> grafted(const std::vector<Cell>& trunk, const Path& branch) {
  std::vector<Cell> cells = branch.cells;
  if (std::ranges::count(trunk, cells[0]) == 0 && !branch.stroke->has_arrowhead) std::ranges::reverse(cells);
  auto fork = std::ranges::find(trunk, cells[0]);
  if (fork == trunk.end()) return std::nullopt;
  // A branch may be drawn back along the trunk before it leaves it.
  for (; fork != trunk.begin() && cells.size() > 1 && cells[1] == fork[-1]; --fork)
    cells.erase(cells.begin());
  cells.insert(cells.begin(), trunk.begin(), fork);
  return cells;
}

}  // namespace

std::vector<Path> paths_in(const Marks& marks, const Shape& shape) {
  std::vector<Path> paths;
  for (const auto& [index, stroke] : marks_of_type<mark::Stroke>(marks)) {
    std::optional<std::vector<Cell>> cells = cells_along(shape, stroke->spots);
    if (cells && cells->size() > 1 && !is_clear(stroke->colour))
      paths.push_back({index, stroke, std::move(*cells)});
  }
  return paths;
}

std::vector<int> circles_in(const Marks& marks, const Shape& shape, Cell cell) {
  const Spot middle = middle_of(shape.place_of(cell));
  std::vector<int> circles;
  float largest = kSmallestEnd;
  for (int index = 0; index < std::ssize(marks); ++index) {
    const auto* disc = std::get_if<mark::Disc>(&marks[index]);
    if (disc == nullptr || disc->diameter < largest || disc->diameter > kLargestInCell ||
        !are_near(disc->centre, middle) || (is_clear(disc->fill) && is_clear(disc->outline)))
      continue;
    if (disc->diameter > largest) circles.clear();
    largest = disc->diameter;
    circles.push_back(index);
  }
  return circles;
}

std::vector<int> diamonds_in(const Marks& marks, const Shape& shape, Cell cell) {
  std::vector<int> diamonds;
  for (const auto& [index, box] : marks_of_type<mark::Box>(marks)) {
    if (are_near(box->centre, middle_of(shape.place_of(cell))) && box->width >= kSmallestDiamond &&
        std::abs(std::remainder(box->degrees, 90.0F)) > 40)
      diamonds.push_back(index);
  }
  return diamonds;
}

std::vector<int> bulbs_in(const Marks& marks, const Shape& shape, Cell cell, const Path& path) {
  std::vector<int> bulbs = circles_in(marks, shape, cell);
  std::erase_if(bulbs, [&](int index) {
    const Colour fill = std::get<mark::Disc>(marks[index]).fill;
    return is_clear(fill) || !share_a_hue(fill, path.stroke->colour) ||
           std::abs(lightness_of(fill) - lightness_of(path.stroke->colour)) > 0.15F;
  });
  return bulbs;
}

std::vector<Suggestion> rooted_lines(const RuleKind& kind, std::vector<Path> paths, const RootsAt& roots_at) {
  std::vector<Suggestion> lines;
  std::vector<Path> drawn_as;  // by line
  std::erase_if(paths, [&](const Path& path) {
    const std::optional<int> root = root_of(path, roots_at);
    if (!root) return false;
    const std::vector<Cell> onwards(path.cells.begin() + *root, path.cells.end());
    const std::vector<Cell> backwards(path.cells.rend() - *root - 1, path.cells.rend());
    for (const std::vector<Cell>& cells : {onwards, backwards}) {
      if (cells.size() < 2) continue;
      lines.push_back(line_from(kind, path.mark, roots_at(cells[0], path), cells));
      drawn_as.push_back(path);
    }
    return true;
  });
  for (std::size_t trunk = 0; trunk < lines.size(); ++trunk) {
    std::erase_if(paths, [&](const Path& path) {
      const auto cells =
          is_like(path, drawn_as[trunk]) ? grafted(lines[trunk].rules[0].cells, path) : std::nullopt;
      if (!cells) return false;
      lines.push_back(
          line_from(kind, path.mark, {lines[trunk].marks.begin() + 1, lines[trunk].marks.end()}, *cells));
      drawn_as.push_back(path);
      return true;
    });
  }
  return lines;
}

std::vector<Suggestion> thermometers_in(const RuleKind& kind, const Marks& marks, const Shape& shape,
                                        bool is_usual) {
  constexpr float kThinnestLine = 0.1F;
  constexpr float kThinnestTube = 0.22F;
  std::vector<Path> paths = paths_in(marks, shape);
  std::erase_if(paths, [](const Path& path) {
    return path.stroke->has_arrowhead || path.stroke->width < kThinnestLine;
  });
  std::vector<Suggestion> lines = rooted_lines(
      kind, paths, [&](Cell cell, const Path& path) { return bulbs_in(marks, shape, cell, path); });
  for (Suggestion& line : lines) line.look = is_usual ? Look::kUsual : Look::kPossible;
  if (!lines.empty()) return lines;
  // Some setters make every bulb darker than its tube. It then looks like an odd cell on a line.
  lines = rooted_lines(kind, std::move(paths), [&](Cell cell, const Path& path) {
    std::vector<int> bulbs = circles_in(marks, shape, cell);
    std::erase_if(bulbs, [&](int index) {
      const Colour fill = std::get<mark::Disc>(marks[index]).fill;
      return is_clear(fill) || !share_a_hue(fill, path.stroke->colour) || path.stroke->width < kThinnestTube;
    });
    return bulbs;
  });
  for (Suggestion& line : lines) line.look = Look::kPossible;
  return lines;
}

std::vector<int> marks_on(const Marks& marks, Spot spot, int own) {
  std::vector<int> found;
  for (int index = 0; index < std::ssize(marks); ++index) {
    const auto* label = std::get_if<mark::Label>(&marks[index]);
    const auto* disc = std::get_if<mark::Disc>(&marks[index]);
    const auto* box = std::get_if<mark::Box>(&marks[index]);
    const bool is_on =
        (label != nullptr && are_near(label->centre, spot)) ||
        (disc != nullptr && are_near(disc->centre, spot) && disc->diameter <= kLargestInCell) ||
        (box != nullptr && are_near(box->centre, spot) &&
         std::max(box->width, box->height) <= kLargestInCell);
    if (is_on && index != own) found.push_back(index);
  }
  return found;
}

std::vector<Chevron> chevrons_in(const Marks& marks) {
  std::vector<Chevron> chevrons;
  for (const auto& [index, stroke] : marks_of_type<mark::Stroke>(marks)) {
    const std::vector<Spot>& spots = stroke->spots;
    if (spots.size() != 3 || stroke->has_arrowhead) continue;
    const Spot mouth{(spots[0].x + spots[2].x) / 2, (spots[0].y + spots[2].y) / 2};
    const float x = spots[1].x - mouth.x;
    const float y = spots[1].y - mouth.y;
    const float depth = std::max(std::abs(x), std::abs(y));
    if (depth < 0.02F || depth > 0.4F || std::min(std::abs(x), std::abs(y)) > depth / 4) continue;
    chevrons.push_back(
        {index,
         spots[1],
         mouth,
         {static_cast<int>(std::lround(y / depth)), static_cast<int>(std::lround(x / depth))}});
  }
  return chevrons;
}

std::optional<int> number_in(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::vector<int> values_in(std::string_view text, int size) {
  constexpr std::string_view kGaps = " ,\n";
  std::vector<int> values;
  for (std::size_t start = text.find_first_not_of(kGaps); start != std::string_view::npos;) {
    const std::size_t end = size < 10 ? start + 1 : std::min(text.find_first_of(kGaps, start), text.size());
    const std::optional<int> value = number_in(text.substr(start, end - start));
    if (!value) return {};
    values.push_back(*value);
    start = text.find_first_not_of(kGaps, end);
  }
  return values;
}

}  // namespace lens
