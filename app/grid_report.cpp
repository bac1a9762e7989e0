#include "grid_report.hpp"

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
  unread.rules = std::make_shared<const Rules>(Rules::classic());
  unread.reason = kStillReading;
  const PageReading& reading = grid.reading ? *grid.reading : unread;
  const Verdict& verdict = reading.verdict;

  Json json = {{"status", status_name(verdict.status)}};
  if (!reading.solved()) json["reason"] = reading.reason;
  if (verdict.status == Status::kNoSolution) json["conflicts"] = cell_names(verdict.conflicts, size);
  json["size"] = size;
  json["variant"] = verdict.status == Status::kUnsupported ? "unknown" : "classic";
  json["givens"] = to_text(verdict.givens);
  json["entries"] = entries_text(reading);
  json["solution"] = reading.solved() ? Json(to_text(verdict.solution)) : Json();
  json["mistakes"] = cell_names(reading.mistakes, size);
  json["corrected"] = cell_names(verdict.corrected, size);
  json["doubtful"] = cell_names(verdict.doubtful, size);
  Json corners;
  for (const cv::Point2f corner : mesh.corners()) corners.push_back(point_json(corner));
  json["corners"] = std::move(corners);
  Json centers;
  for (int cell = 0; cell < size * size; ++cell) centers.push_back(point_json(mesh.cell_center(cell)));
  json["centers"] = std::move(centers);
  return json;
}

}  // namespace

Json grids_json(const Snapshot& snapshot, bool with_ids) {
  Json grids = Json::array();
  for (const GridView& grid : snapshot.grids) {
    grids.push_back(grid_json(grid));
    if (with_ids) grids.back()["id"] = grid.id;
  }
  return grids;
}

std::string grid_text(const GridView& grid) {
  if (!grid.reading) return std::string(kStillReading) + '\n';
  if (!grid.reading->solved()) return "not solved. " + grid.reading->reason + '\n';
  return "solved\n" + board_diagram(grid.reading->verdict.solution);
}

bool has_solved_grid(const Snapshot& snapshot) {
  return std::ranges::find(snapshot.grids, Status::kSolved, &GridView::status) != snapshot.grids.end();
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace lens::app
