#include "grid_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/coach.hpp"
#include "formats/links.hpp"
#include "layout_json.hpp"
#include "overlay/guidance.hpp"

namespace lens::app {
namespace {

constexpr std::string_view kStillReading = "The grid is being read; hold it in view.";

Json point_json(cv::Point2f point) {
  return {rounded(point.x, 2), rounded(point.y, 2)};
}

Json grid_json(const GridView& grid) {
  const GridMesh& mesh = grid.lines.mesh;
  const int size = mesh.size();
  PageReading unread;
  unread.verdict.givens.resize(size * size);
  unread.entries.resize(size * size);
  unread.rules =
      std::make_shared<const Rules>(Layout{.size = size, .regions = std::vector<int>(size * size)});
  unread.reason = kStillReading;
  const PageReading& reading = grid.reading ? *grid.reading : unread;
  const Verdict& verdict = reading.verdict;
  const Rules& rules = *reading.rules;

  Json json = {{"status", status_name(verdict.status)}};
  if (!reading.solved()) json["reason"] = reading.reason;
  if (verdict.status == Status::kNoSolution) json["conflicts"] = cell_names(verdict.conflicts, size);
  json["size"] = size;
  json["variant"] = verdict.status == Status::kUnsupported ? "unknown" : "classic";
  if (grid.reading && verdict.status != Status::kUnsupported) add_layout_json(rules, json);
  json["givens"] = to_text(verdict.givens, rules.alphabet);
  json["entries"] = entries_text(reading);
  json["solution"] = reading.solved() ? Json(to_text(verdict.solution, rules.alphabet)) : Json();
  json["mistakes"] = cell_names(reading.mistakes, size);
  json["corrected"] = cell_names(verdict.corrected, size);
  json["doubtful"] = cell_names(verdict.doubtful, size);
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
  return puzzle_links(*grid.reading->rules, grid.reading->verdict.givens);
}

std::string listed(std::string_view title, const std::vector<int>& cells, int size) {
  if (cells.empty()) return {};
  return fmt::format("{}: {}\n", title,
                     fmt::join(cell_names(cells, size).get<std::vector<std::string>>(), ", "));
}

}  // namespace

Json grids_json(const Snapshot& snapshot, GridExtras extras) {
  Json grids = Json::array();
  for (const GridView& grid : snapshot.grids) {
    grids.push_back(grid_json(grid));
    if (extras.id) grids.back()["id"] = grid.id;
    if (!extras.links) continue;
    Json& links = grids.back()["links"] = Json::object();
    for (const PuzzleLink& link : links_of(grid)) links[std::string(link.key)] = link.url;
  }
  return grids;
}

std::string grid_text(const GridView& grid, const Disclosure& disclosure) {
  if (!grid.reading) return std::string(kStillReading) + '\n';
  if (!grid.reading->solved()) return "not solved. " + grid.reading->reason + '\n';
  const PageReading& reading = *grid.reading;
  const int size = reading.rules->size;
  const std::string mistakes = listed("Mistakes", reading.mistakes, size);
  if (disclosure.mode == Mode::kSolution)
    return fmt::format("solved\n{}{}", board_diagram(reading.verdict.solution, *reading.rules), mistakes);
  const Guidance guidance = guide(grid, disclosure);
  return fmt::format("{}\n{}\n{}{}", guidance.headline, guidance.detail, mistakes,
                     listed("Cannot be read (?)", guidance.illegible, size));
}

std::string rating_text(const GridView& grid) {
  if (!grid.coaching.difficulty) return {};
  return fmt::format("Puzzle: {}, {}\n", kind_text(*grid.reading->rules),
                     difficulty_text(*grid.coaching.difficulty));
}

std::string links_text(const GridView& grid) {
  std::string text;
  for (const PuzzleLink& link : links_of(grid)) text += fmt::format("{}: {}\n", link.site, link.url);
  return text;
}

bool has_solved_grid(const Snapshot& snapshot) {
  return std::ranges::find(snapshot.grids, Status::kSolved, &GridView::status) != snapshot.grids.end();
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace lens::app
