#include "vision/detect/overlaps.hpp"

namespace lens {
namespace {

const cv::Rect kOwnSquares(0, 0, kUsualSize, kUsualSize);

// Whether most lines go on for a cell into the grid at `shift`. This spares nearly every page all the fits.
bool lines_lead_into(Pyramid& pyramid, const GridMesh& mesh, cv::Point shift, LineTone tone,
                     const GridCheckOptions& options) {
  const PyramidLevel& level = probing_level(pyramid, mesh.cell_px());
  const cv::Rect shared = kOwnSquares & (kOwnSquares + shift);
  for (const cv::Point outward : {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
    if (shift.dot(outward) <= 0) continue;
    const cv::Point along(std::abs(outward.y), std::abs(outward.x));
    const cv::Point first = outward.x + outward.y > 0 ? shared.br() : shared.tl();
    const cv::Point step = along * -(outward.x + outward.y);
    const int count = cv::Point(shared.size()).dot(along);
    int seen = 0;
    for (int line = 0; line <= count; ++line) {
      const cv::Point start = first + step * line;
      const cv::Point2f from = mesh.to_frame(start);
      const ExpectedSide beyond{from, mesh.to_frame(start + outward), mesh.to_frame(start + along) - from};
      const SideProbe side = probe_side(level, beyond, tone, options.run_on_radius_cells, options.probe);
      seen += static_cast<int>(side.seen());
    }
    if (2 * seen <= count + 1) return false;
  }
  return true;
}

// Whether each box that it does not share shows its lines, as far as it is in view.
bool has_boxes_of_its_own(const FittedMesh& other, cv::Point shift, float min_seen) {
  int boxes_in_view = 0;
  for (int box = 0; box < kUsualSize; ++box) {
    const cv::Point corner = cv::Point(box % kUsualBox, box / kUsualBox) * kUsualBox;
    if (kOwnSquares.contains(corner + shift)) continue;
    int in_view = 0;
    int seen = 0;
    for (int line = 1; line < kUsualBox; ++line) {
      for (int cell = 0; cell < kUsualBox; ++cell) {
        for (const SideProbe& side : {other.side(0, corner.x + line, corner.y + cell),
                                      other.side(1, corner.y + line, corner.x + cell)}) {
          in_view += static_cast<int>(side.in_view);
          seen += static_cast<int>(side.seen());
        }
      }
    }
    if (in_view < kUsualBox * (kUsualBox - 1)) continue;  // half of its inner sides
    if (static_cast<float>(seen) < min_seen * static_cast<float>(in_view)) return false;
    ++boxes_in_view;
  }
  return boxes_in_view >= 2;
}

// A window across two grids that merely touch has lines too, but they go on where it ends.
bool ends_at_its_far_edges(Pyramid& pyramid, const GridMesh& other, cv::Point shift, LineTone tone,
                           const GridCheckOptions& options) {
  const auto goes_on = [&](cv::Point way) {
    return way != cv::Point() && lines_lead_into(pyramid, other, way, tone, options);
  };
  return !goes_on({shift.x, 0}) && !goes_on({0, shift.y});
}

}  // namespace

std::vector<FittedMesh> grids_overlapping(Pyramid& pyramid, const GridMesh& mesh, LineTone tone,
                                          const GridWindowOptions& options) {
  if (mesh.size() != kUsualSize) return {};
  constexpr int kFarthest = kUsualSize - kUsualBox;
  std::vector<FittedMesh> grids;
  for (cv::Point shift(0, -kFarthest); shift.y <= kFarthest; shift.y += kUsualBox) {
    for (shift.x = -kFarthest; shift.x <= kFarthest; shift.x += kUsualBox) {
      if (shift == cv::Point() || !lines_lead_into(pyramid, mesh, shift, tone, options.checks)) continue;
      const GridMesh guess = mesh.part_at(shift);
      if (!guess.is_plausible()) continue;
      FittedMesh other = fit_to_lines(pyramid, fit_to_lines(pyramid, guess, tone, options.first_fit).mesh,
                                      tone, options.second_fit);
      if (other.mesh.is_plausible() && has_boxes_of_its_own(other, shift, options.min_seen_usual) &&
          read_box_lines(other, options.box_lines) == BoxLines::kRegular &&
          ends_at_its_far_edges(pyramid, other.mesh, shift, tone, options.checks))
        grids.push_back(std::move(other));
    }
  }
  return grids;
}

}  // namespace lens
