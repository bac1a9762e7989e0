#include "vision/detect/grid_checks.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/rectify.hpp"
#include "vision/statistics.hpp"

namespace lens {

float line_support(const FittedMesh& grid, const GridCheckOptions& options) {
  float support = 0;
  for (const SideProbe& side : grid.sides)
    support += side.in_view ? side.quality : options.unseen_side_quality;
  return support / static_cast<float>(grid.sides.size());
}

bool has_empty_rim(const FittedMesh& grid, const GridCheckOptions& options) {
  const int size = grid.mesh.size();
  for (int axis = 0; axis < 2; ++axis) {
    for (const auto& [rim, inward] : {std::pair{0, 1}, {size - 1, -1}}) {
      for (int cell = rim; cell >= 0 && cell < size; cell += inward) {
        int in_view = 0;
        int seen = 0;
        for (int line = 1; line < size; ++line) {
          in_view += static_cast<int>(grid.side(axis, line, cell).in_view);
          seen += static_cast<int>(grid.side(axis, line, cell).seen());
        }
        if (in_view <= size / 2) continue;
        if (static_cast<float>(seen) < options.empty_rim_share * static_cast<float>(in_view)) return true;
        break;
      }
    }
  }
  return false;
}

bool digits_sit_in_cells(Pyramid& pyramid, const GridMesh& mesh, const GridCheckOptions& options) {
  constexpr int kCellPx = 12;
  cv::Mat flat = rectify(pyramid, mesh, kCellPx);
  cv::GaussianBlur(flat, flat, {3, 3}, 0);
  for (int axis = 0; axis < 2; ++axis, flat = flat.t()) {
    const auto detail_down = [&](int x) {
      double sum = 0;
      for (int cell = 0; cell < mesh.size(); ++cell) {
        const cv::Rect strip(x - 1, cell * kCellPx + 2, 2, kCellPx - 5);
        sum += cv::norm(flat(strip), flat(strip + cv::Point(0, 1)), cv::NORM_L2SQR);
      }
      return sum;
    };
    double in_cells = 0;
    double on_lines = 0;
    for (int line = 1; line < mesh.size(); ++line) {
      if (line % kUsualBox == 0) continue;
      const int x = line * kCellPx;
      in_cells += (detail_down(x - kCellPx / 2) + detail_down(x + kCellPx / 2)) / 2;
      on_lines += detail_down(x);
    }
    if (in_cells < options.digit_detail_ratio * on_lines + options.faintest_digits) return false;
  }
  return true;
}

bool cells_hold_lines(Pyramid& pyramid, const Lattice& lattice, LineTone tone,
                      const GridCheckOptions& options) {
  constexpr int kSampledCells = 12;
  std::array<int, 2> split{};
  for (int i = 0; i < kSampledCells; ++i) {
    const Quad quad = lattice.cell_quad(lattice.cells()[i * lattice.cells().size() / kSampledCells]);
    const PyramidLevel& level = probing_level(pyramid, std::sqrt(signed_area(quad)));
    for (int axis = 0; axis < 2; ++axis) {
      const ExpectedSide middle{(quad[axis] + quad[axis + 1]) / 2,
                                (quad[axis + 2] + quad[(axis + 3) % 4]) / 2, quad[axis + 1] - quad[axis]};
      const SideProbe line = probe_side(level, middle, tone, options.inner_line_radius_cells, options.probe);
      split[axis] += static_cast<int>(line.quality > options.inner_line_quality);
    }
  }
  return 2 * std::max(split[0], split[1]) > kSampledCells;
}

bool cells_are_keys(Pyramid& pyramid, const FittedMesh& grid, LineTone tone,
                    const GridCheckOptions& options) {
  constexpr int kCellPx = 32;
  constexpr int kBesidePx = 6;  // from a line to what lies beside it
  const int size = grid.mesh.size();
  cv::Mat_<float> ink = rectify(pyramid, grid.mesh, kCellPx, 1);
  if (tone == LineTone::kDark) ink = 255 - ink;
  std::vector<float> widths;
  std::vector<float> lines;
  std::vector<float> faces;
  std::vector<float> grounds;
  for (int axis = 0; axis < 2; ++axis, ink = ink.t()) {
    for (int cell = 0; cell < size; ++cell) {
      const float* row = &ink((cell + 1) * kCellPx + kCellPx / 2, kCellPx);
      // The least, so that the paper between a border and a frame around it counts.
      for (const float* first : {row - 1 - kBesidePx, row + size * kCellPx + 2})
        grounds.push_back(*std::min_element(first, first + kBesidePx - 1));
      for (int line = 1; line < size; ++line) {
        if (!grid.side(axis, line, cell).seen()) continue;
        const float* at = row + line * kCellPx;
        widths.push_back(grid.side(axis, line, cell).width);
        lines.push_back(*std::max_element(at - 2, at + 2));
        faces.insert(faces.end(), {at[-1 - kBesidePx], at[kBesidePx]});
      }
    }
  }
  const float line = median(lines) - median(faces);
  const float ground = median(grounds) - median(faces);
  return quantile(widths, 0.25F) >= options.narrowest_key_gap &&
         std::min(line, ground) > options.key_gap_depth * std::max(line, ground);
}

bool has_some_heavy_lines(const FittedMesh& grid, float heavy_ratio) {
  const int size = grid.mesh.size();
  std::vector<float> weights;
  for (int line = 1; line < size; ++line) {
    for (int cell = 0; cell < size; ++cell)
      weights.insert(weights.end(), {grid.side(0, line, cell).weight, grid.side(1, line, cell).weight});
  }
  return quantile(weights, 0.93F) > (2 * heavy_ratio - 1) * quantile(weights, 0.3F);
}

float share_seen(const FittedMesh& grid) {
  const auto half = grid.sides.begin() + std::ssize(grid.sides) / 2;
  const auto share = [](auto first, auto last) {
    return static_cast<float>(std::ranges::count_if(first, last, &SideProbe::seen)) /
           static_cast<float>(1 + std::ranges::count_if(first, last, &SideProbe::in_view));
  };
  return std::min(share(grid.sides.begin(), half), share(half, grid.sides.end()));
}

bool runs_on(Pyramid& pyramid, const GridMesh& mesh, LineTone tone, const GridCheckOptions& options) {
  const PyramidLevel& level = probing_level(pyramid, mesh.cell_px());
  for (const int turn : {0, 1, 4, 5}) {  // each edge becomes the left one
    const GridMesh turned = mesh.turned({turn});
    int seen = 0;
    for (int line = 1; line < mesh.size(); ++line) {
      const cv::Point2f start = turned.crossing(0, line);
      const ExpectedSide beyond{start, 2 * start - turned.crossing(1, line),
                                turned.crossing(0, line + 1) - start};
      seen += static_cast<int>(
          probe_side(level, beyond, tone, options.run_on_radius_cells, options.probe).seen());
    }
    if (2 * seen >= mesh.size()) return true;
  }
  return false;
}

}  // namespace lens
