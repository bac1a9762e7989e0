#include "read/drawing/drawing.hpp"

#include <utility>

#include "puzzle/partition.hpp"
#include "read/drawing/lone_marks.hpp"
#include "read/drawing/readers.hpp"

namespace lens {
namespace {

// Pieces of another size are left out, which can cost an answer but cannot change it.
Shape drawn_shape(const MarkMap& map, const RegionReading& measured, const RegionOptions& options) {
  const int size = map.size();
  std::vector<float> scores;
  std::vector<bool> walls;
  for (const auto [first, second] : borders_of(size)) {
    scores.push_back(
        chance_from(map.flag({first % size, first / size}, kHeavyFlags + (second == first + 1 ? 0 : 1))));
    walls.push_back(scores.back() > 0.5F);
  }
  if (const std::optional<Shape> whole = whole_regions(size, scores, options)) return *whole;
  if (measured.is_confirmed) return measured.shape;
  const std::vector<int> pieces = connected_parts(size, walls);
  std::vector<int> regions = pieces;
  for (int& region : regions) region = std::ranges::count(pieces, region) == size ? region : Shape::kNoRegion;
  return Shape::with_regions(size, regions);
}

// Two readers' choices for the same marks as one. Either may be the one that is right.
void add_opinion(const MarkChoice& other, MarkChoice& choice) {
  for (const MarkChoice::Option& option : other.options) {
    const auto same = std::ranges::find(choice.options, option.marks, &MarkChoice::Option::marks);
    if (same == choice.options.end()) {
      choice.options.push_back(option);
    } else {
      same->cost = std::min(same->cost, option.cost);
    }
  }
  std::ranges::stable_sort(choice.options, {}, &MarkChoice::Option::cost);
  std::vector<Cell> both;
  std::ranges::set_union(choice.doubtful, other.doubtful, std::back_inserter(both));
  choice.doubtful = std::move(both);
}

bool fill_grid(const Marks& cages, int size) {
  long covered = 0;
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(cages)) covered += std::ssize(cage->cells);
  return covered == size * size;
}

// Returns whether they are shown by colour alone.
bool read_cages(const DrawnClues& drawn, const RuleClues& cells, const PageMarks& page,
                const DrawingOptions& options, std::vector<MarkChoice>& choices) {
  read_outlined_cages(drawn, cells, options, choices);
  if (!page.cages) return false;
  if (choices.empty() || choices[0].options[0].marks.empty()) {
    choices = {*page.cages};
    return !cells.has_outlines();
  }
  if (page.cages->unlisted_cost == 0) return false;
  // The cells' reader ranks its readings by the grid's total, which says nothing of a few cages.
  const MarkChoice::Option& likeliest = page.cages->options[0];
  if (fill_grid(likeliest.marks, cells.size)) {
    add_opinion(std::exchange(choices[0], *page.cages), choices[0]);
  } else {
    add_opinion({{likeliest}}, choices[0]);
  }
  return false;
}

// The paper's colour shows paler houses than the marks network does.
void read_shaded_areas(const MarkMap& map, const Shape& shape, const PageMarks& page,
                       const DrawingOptions& options, std::vector<MarkChoice>& choices) {
  const std::size_t before = choices.size();
  read_shading(map, shape, options, choices);
  MarkChoice houses{.options = {{page.houses}}};
  std::erase_if(houses.options[0].marks,
                [](const Mark& mark) { return !std::holds_alternative<mark::Shading>(mark); });
  if (houses.options[0].marks.empty()) return;
  if (choices.size() == before) return choices.push_back(std::move(houses));
  add_opinion(houses, choices.back());
}

// The readers count the squares of the mesh, gaps and all.
void number_as_cells(const Shape& shape, std::vector<MarkChoice>& choices) {
  const auto renumber = [&](std::vector<Cell>& squares) {
    std::vector<Cell> cells;
    for (const int square : squares) {
      if (const auto cell = shape.cell_at({square / shape.extent(), square % shape.extent()}))
        cells.push_back(*cell);
    }
    squares = std::move(cells);
  };
  for (MarkChoice& choice : choices) {
    renumber(choice.doubtful);
    for (MarkChoice::Option& option : choice.options) {
      for (Mark& mark : option.marks) {
        if (auto* cage = std::get_if<mark::Cage>(&mark)) renumber(cage->cells);
        if (auto* shading = std::get_if<mark::Shading>(&mark)) renumber(shading->cells);
      }
      std::erase_if(option.marks, [](const Mark& mark) {
        const auto* cage = std::get_if<mark::Cage>(&mark);
        return cage != nullptr && cage->cells.empty();
      });
    }
  }
}

}  // namespace

PageDrawing read_drawing(DrawnClues drawn, const RuleClues& cells, const PageMarks& page,
                         const DrawingOptions& options, const RegionOptions& region_options) {
  drawn.map = with_lone_marks_doubted(std::move(drawn.map), options.lone_marks);
  PageDrawing drawing{cells.joined ? *cells.joined : drawn_shape(drawn.map, page.regions, region_options)};
  std::vector<MarkChoice>& choices = drawing.choices;
  if (!read_cages(drawn, cells, page, options, choices))
    read_shaded_areas(drawn.map, drawing.shape, page, options, choices);
  const Bulbs bulbs = read_lines(drawn.map, options, choices);
  read_figures(drawn.map, bulbs, options, choices);
  read_border_signs(drawn, options, choices);
  read_corner_circles(drawn, options, choices);
  read_outside_numbers(drawn, options, choices);
  if (!drawn.sum_signs.empty()) choices.push_back({.options = {{drawn.sum_signs}}});
  if (cells.joined) number_as_cells(*cells.joined, choices);
  return drawing;
}

}  // namespace lens
