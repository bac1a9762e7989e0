#include "vision/lines/mesh_fit.hpp"

#include "vision/lines/smooth_field.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// One cell's step in the frame at a crossing, along a row (axis 0) or a column.
cv::Point2f tangent(const GridMesh& mesh, cv::Point at, int axis) {
  const cv::Point unit(1 - axis, axis);
  const int place = at.dot(unit);
  const cv::Point before = place > 0 ? at - unit : at;
  const cv::Point after = place < mesh.size() ? at + unit : at;
  return (mesh.crossing(after.x, after.y) - mesh.crossing(before.x, before.y)) / (after - before).dot(unit);
}

// The two crossings of the side with this index among those of `axis`.
std::pair<cv::Point, cv::Point> side_ends(int size, int axis, int index) {
  const int line = index / size;
  const int cell = index % size;
  if (axis == 0) return {{line, cell}, {line, cell + 1}};
  return {{cell, line}, {cell + 1, line}};
}

// How much the probes found of lines that have paper on both sides. The flank of a smear does not count.
float clarity(const std::vector<SideProbe>& probes) {
  float sum = 0;
  for (const SideProbe& probe : probes) {
    if (probe.seen() && probe.weight > 0) sum += probe.quality * probe.quality;
  }
  return sum / static_cast<float>(1 + std::ranges::count_if(probes, &SideProbe::in_view));
}

std::vector<SideProbe> probe_axis(Pyramid& pyramid, const GridMesh& mesh, int axis, LineTone tone,
                                  const MeshFitOptions& options) {
  const auto probe_all = [&](auto probe, const PyramidLevel& level) {
    std::vector<SideProbe> probes(mesh.size() * (mesh.size() + 1));
    for (int index = 0; index < std::ssize(probes); ++index) {
      const auto [from, to] = side_ends(mesh.size(), axis, index);
      const cv::Point2f across = (tangent(mesh, from, axis) + tangent(mesh, to, axis)) / 2;
      probes[index] = probe(level, {mesh.crossing(from.x, from.y), mesh.crossing(to.x, to.y), across}, tone,
                            options.search_radius_cells, options.probe);
    }
    return probes;
  };
  std::vector<SideProbe> sharp = probe_all(probe_side, probing_level(pyramid, mesh.cell_px()));
  if (clarity(sharp) > options.clear_enough) return sharp;
  std::vector<SideProbe> smeared = probe_all(probe_smeared_side, probing_level(pyramid, 2 * mesh.cell_px()));
  return clarity(smeared) > options.smeared_lead * clarity(sharp) ? smeared : sharp;
}

// How far each crossing has to move along `axis`, in cells. Zeroes the quality of outliers in `sides`.
std::vector<float> solve_axis(const GridMesh& mesh, int axis, std::vector<SideProbe>& sides,
                              const MeshFitOptions& options) {
  const int size = mesh.size();
  const int side_count = size * (size + 1);
  std::vector<float> bend;
  for (const cv::Point2f offset : mesh.offsets()) {
    bend.push_back(options.relaxation * (axis == 0 ? offset.x : offset.y));
  }
  const auto index_of = [&](cv::Point at) { return at.y * (size + 1) + at.x; };

  SmoothField stiff(size + 1);
  stiff.add_stiffness(bend, options.stiffness);
  std::vector<float> trust(side_count, 1);
  bool has_outliers = true;
  std::vector<float> moves;
  constexpr float kAnchorWeight = 0.003F;  // holds a crossing that no line says anything about
  const float tolerance = options.outlier_cells;
  // Stiff and forgiving at first, so that outliers cannot bend the mesh toward themselves.
  for (const auto& [stiffening, tolerance_cells] :
       {std::pair{30.0F, options.first_outlier_cells}, {4.0F, tolerance}, {1.0F, tolerance}}) {
    if (!has_outliers && stiffening > 1) continue;
    SmoothField field = stiff;
    field.reweigh(stiffening);
    for (int point = 0; point < std::ssize(bend); ++point) field.add_term({{point, 1}}, 0, kAnchorWeight);
    for (int index = 0; index < side_count; ++index) {
      const auto [from, to] = side_ends(size, axis, index);
      const float strength =
          std::max(0.0F, sides[index].quality - options.ignored_quality) / (1 - options.ignored_quality);
      for (int station = 0; station < 3; ++station) {
        const float along = SideProbe::kStations[station];
        field.add_term({{index_of(from), 1 - along}, {index_of(to), along}}, sides[index].offsets[station],
                       strength * strength * trust[index]);
      }
    }
    moves = field.solve();
    for (int index = 0; index < side_count; ++index) {
      const auto [from, to] = side_ends(size, axis, index);
      const float miss = (moves[index_of(from)] + moves[index_of(to)]) / 2 - sides[index].offsets[1];
      const float ratio = miss * miss / (tolerance_cells * tolerance_cells);
      trust[index] = 1 / (1 + ratio * ratio);
    }
    has_outliers = std::ranges::min(trust) < 0.5F;
  }
  for (int index = 0; index < side_count; ++index) {
    if (trust[index] < 0.5F) sides[index].quality = 0;
  }
  return moves;
}

}  // namespace

int FittedMesh::sides_seen_around(int cell) const {
  const int x = cell % mesh.size();
  const int y = cell / mesh.size();
  int count = 0;
  for (const SideProbe* probe : {&side(0, x, y), &side(0, x + 1, y), &side(1, y, x), &side(1, y + 1, x)}) {
    if (probe->seen()) ++count;
  }
  return count;
}

int FittedMesh::sides_seen() const {
  return static_cast<int>(std::ranges::count_if(sides, &SideProbe::seen));
}

int FittedMesh::sides_in_view() const {
  return static_cast<int>(std::ranges::count_if(sides, &SideProbe::in_view));
}

cv::Point2f FittedMesh::line_widths() const {
  std::array<std::vector<float>, 2> widths;
  for (std::size_t index = 0; index < sides.size(); ++index) {
    if (sides[index].seen()) widths[2 * index / sides.size()].push_back(sides[index].width);
  }
  return {quantile(widths[0], 0.75F), quantile(widths[1], 0.75F)};
}

FittedMesh FittedMesh::turned(Orientation orientation) const {
  const int size = mesh.size();
  FittedMesh result{.mesh = mesh.turned(orientation)};
  for (int axis = 0; axis < 2; ++axis) {
    for (int index = 0; index < size * (size + 1); ++index) {
      const auto [from, to] = side_ends(size, axis, index);
      const cv::Point a = orientation.source_of(from, size);
      const cv::Point b = orientation.source_of(to, size);
      result.sides.push_back(a.x == b.x ? side(0, a.x, std::min(a.y, b.y))
                                        : side(1, a.y, std::min(a.x, b.x)));
    }
  }
  return result;
}

FittedMesh fit_to_lines(Pyramid& pyramid, const GridMesh& mesh, LineTone tone,
                        const MeshFitOptions& options) {
  const int size = mesh.size();
  std::vector<SideProbe> sides;
  std::vector<cv::Point2f> crossings = mesh.crossings();
  for (int axis = 0; axis < 2; ++axis) {
    std::vector<SideProbe> probes = probe_axis(pyramid, mesh, axis, tone, options);
    const std::vector<float> moves = solve_axis(mesh, axis, probes, options);
    sides.insert(sides.end(), probes.begin(), probes.end());
    for (int point = 0; point < std::ssize(crossings); ++point) {
      crossings[point] += tangent(mesh, {point % (size + 1), point / (size + 1)}, axis) * moves[point];
    }
  }
  return {GridMesh(size, std::move(crossings), mesh.parts()), std::move(sides)};
}

}  // namespace lens
