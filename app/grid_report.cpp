#include "grid_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/coach.hpp"
#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "overlay/guidance.hpp"
#include "pipeline/grid_parts.hpp"

namespace lens::app {
namespace {

constexpr std::string_view kStillReading = "The grid is being read; hold it in view.";

Json point_json(cv::Point2f point) {
  return {rounded(point.x, 2), rounded(point.y, 2)};
}

Json notes_json(const PageReading& reading) {
  Json notes = Json::object();
  for (Cell cell = 0; cell < std::ssize(reading.entries.notes); ++cell) {
    std::string symbols;
    for_each_value(reading.entries.notes[cell],
                   [&](int value) { symbols += symbol_of(value, reading.layout().alphabet); });
    if (!symbols.empty()) notes[reading.layout().shape.name_of(cell)] = symbols;
  }
  return notes;
}

Json grid_json(const GridView& grid) {
  const GridMesh& mesh = grid.lines.mesh;
  const int size = mesh.size();
  PageReading unread;
  unread.reason = kStillReading;
  unread.verdict.puzzle.givens = unread.entries.values = Board(size * size);
  const PageReading& reading = grid.reading ? *grid.reading : unread;
  const Verdict& verdict = reading.verdict;
  const Layout& layout = reading.layout();

  Json json = {{"status", status_name(verdict.status)}};
  if (!reading.solved()) json["reason"] = reading.reason;
  if (verdict.status == Status::kNoSolution) json["conflicts"] = cell_names(verdict.conflicts, layout.shape);
  json["size"] = size;
  json["variant"] = verdict.status == Status::kUnsupported ? "unknown" : "classic";
  if (grid.reading && verdict.status != Status::kUnsupported) add_layout_json(layout, json);
  if (verdict.guess) json["guess"] = guess_json(*verdict.guess);
  json["givens"] = to_text(verdict.puzzle.givens, layout.alphabet);
  json["entries"] = entries_text(reading);
  json["notes"] = notes_json(reading);
  json["solution"] = reading.solved() ? Json(to_text(verdict.solution, layout.alphabet)) : Json();
  if (reading.solved()) json["solution_from"] = verdict.is_setters_word ? "setter" : "rules";
  json["mistakes"] = cell_names(reading.entries.mistakes, layout.shape);
  json["corrected"] = cell_names(verdict.corrected, layout.shape);
  json["doubtful"] = cell_names(verdict.doubtful, layout.shape);
  const std::optional<Difficulty>& difficulty = grid.coaching.difficulty;
  const bool is_rated = difficulty && difficulty->is_exact;
  json["difficulty"] = is_rated ? Json(difficulty_word(difficulty->rating)) : Json();
  json["rating"] = is_rated ? Json(rounded(difficulty->rating, 1)) : Json();
  Json corners;
  for (const cv::Point2f corner : mesh.corners()) corners.push_back(point_json(corner));
  json["corners"] = std::move(corners);
  Json centers;
  for (int cell = 0; cell < size * size; ++cell) centers.push_back(point_json(mesh.cell_center(cell)));
  json["centers"] = std::move(centers);
  return json;
}

// None unless it is solved, as a link to a misread puzzle would pass for the right one.
std::vector<PuzzleLink> links_of(const GridView& grid) {
  if (grid.status() != Status::kSolved) return {};
  return puzzle_links({grid.reading->verdict.puzzle});
}

std::string cell_line(std::string_view title, const std::vector<int>& cells, const Shape& shape) {
  if (cells.empty()) return {};
  return fmt::format("{}: {}\n", title,
                     fmt::join(cell_names(cells, shape).get<std::vector<std::string>>(), ", "));
}

}  // namespace

Json grids_json(const Snapshot& snapshot, GridExtras extras) {
  Json grids = Json::array();
  int joined_count = 0;
  for (const GridView& grid : snapshot.grids) {
    const auto add = [&](const GridView& reported) -> Json& {
      Json& json = grids.emplace_back(grid_json(reported));
      if (extras.id) json["id"] = grid.id;
      if (extras.links) json["links"] = links_json(links_of(grid));
      return json;
    };
    const std::optional<Shape> joined = joined_shape(grid.lines.mesh);
    if (!joined) {
      add(grid);
      continue;
    }
    const bool has_rules = grid.reading && grid.status() != Status::kUnsupported;
    const Layout layout = has_rules ? grid.reading->layout() : Layout{*joined};
    for (const cv::Point origin : grid.lines.mesh.parts()) {
      Json& json = add(part_of_joined(grid, origin));
      json["variant"] = variant_name(layout);
      json["part"] = {{"puzzle", joined_count}, {"row", origin.y}, {"column", origin.x}};
      if (layout != Layout{Shape::samurai()}) add_layout_json(layout, json["whole"]);
    }
    ++joined_count;
  }
  return grids;
}

std::string grid_text(const GridView& grid, const Disclosure& disclosure) {
  if (!grid.reading) return std::string(kStillReading) + '\n';
  if (!grid.reading->solved()) return "not solved. " + grid.reading->reason + '\n';
  const PageReading& reading = *grid.reading;
  const Layout& layout = reading.layout();
  const std::string mistakes = cell_line("Mistakes", reading.entries.mistakes, layout.shape);
  if (disclosure.mode == Mode::kSolution)
    return fmt::format("solved\n{}{}", board_diagram(reading.verdict.solution, reading.layout()), mistakes);
  const Guidance guidance = guide(grid, disclosure);
  return fmt::format("{}\n{}\n{}{}", guidance.headline, guidance.detail, mistakes,
                     cell_line("Cannot be read (?)", guidance.illegible, layout.shape));
}

std::string rating_text(const GridView& grid) {
  if (!grid.coaching.difficulty) return {};
  return fmt::format("Puzzle: {}, {}\n", kind_text(grid.reading->layout()),
                     difficulty_text(*grid.coaching.difficulty));
}

std::string links_text(const GridView& grid) {
  return links_text(links_of(grid));
}

bool has_solved_grid(const Snapshot& snapshot) {
  return std::ranges::find(snapshot.grids, Status::kSolved, &GridView::status) != snapshot.grids.end();
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace lens::app
