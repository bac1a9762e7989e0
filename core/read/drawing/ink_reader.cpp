#include "read/drawing/ink_reader.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kPatchPx = kFlatCellPx / InkMap::kPatchesPerCell;
constexpr int kGridOriginPx = 3 * kFlatCellPx / 2;

// The darkest of each pixel's channels, in which coloured ink shows as well as black.
cv::Mat darkest_channel(const cv::Mat& flat) {
  std::array<cv::Mat, 3> planes;
  cv::split(flat, planes.data());
  return cv::min(cv::min(planes[0], planes[1]), planes[2]);
}

cv::Mat round_kernel(int side_px) {
  return cv::getStructuringElement(cv::MORPH_ELLIPSE, {side_px, side_px});
}

// How much darker each pixel is than the ground around it. Only what is wider than a cell's figure is ground.
cv::Mat ink_depth(const cv::Mat& levels) {
  cv::Mat smooth;
  cv::Mat depth;
  cv::blur(levels, smooth, {2, 2});
  cv::morphologyEx(cv::min(smooth, kFlatPaperLevel), depth, cv::MORPH_BLACKHAT,
                   cv::Mat::ones(kFlatCellPx * 3 / 4 + 1, kFlatCellPx * 3 / 4 + 1, CV_8U));
  return depth;
}

// The pixels of the grid's lines at which no line shows.
cv::Mat gaps_in_lines(const cv::Mat& grey, int size, const InkOptions& options) {
  constexpr int kSidePx = 4;  // from a line's middle to the paper beside it
  std::vector<std::pair<cv::Point, float>> depths;
  std::vector<float> all;
  for (const cv::Point along : {cv::Point(1, 0), cv::Point(0, 1)}) {
    const cv::Point across(along.y, along.x);
    for (int line = 0; line <= size; ++line) {
      for (int px = 0; px <= size * kFlatCellPx; ++px) {
        const cv::Point at =
            cv::Point(kGridOriginPx, kGridOriginPx) + across * line * kFlatCellPx + along * px;
        const auto level = [&](int off) {
          const cv::Point point = at + across * off;
          return static_cast<float>(grey.at<uchar>(point - along) + grey.at<uchar>(point) +
                                    grey.at<uchar>(point + along)) /
                 3;
        };
        const float depth = std::max(level(-kSidePx), level(kSidePx)) -
                            std::min({level(-2), level(-1), level(0), level(1), level(2)});
        // Where lines cross, both sides are the other line.
        if ((px + 3) % kFlatCellPx <= 6) continue;
        depths.emplace_back(at, depth);
        all.push_back(depth);
      }
    }
  }
  const float least = options.line_depth_share * quantile(all, 0.3F);
  cv::Mat gaps = cv::Mat::zeros(grey.size(), CV_8U);
  for (const auto& [at, depth] : depths) gaps.at<uchar>(at) = depth < least ? 255 : 0;
  const bool is_clear = static_cast<float>(cv::countNonZero(gaps)) <
                        (1 - options.clear_line_share) * static_cast<float>(all.size());
  return is_clear ? gaps : cv::Mat::zeros(grey.size(), CV_8U);
}

// Those areas of `mask` that hold at least `least` pixels of `seeds`.
cv::Mat areas_holding(const cv::Mat& mask, const cv::Mat& seeds, int least) {
  cv::Mat_<int> areas;
  std::vector<int> counts(cv::connectedComponents(mask, areas, 4));
  std::vector<cv::Point> points;
  cv::findNonZero(seeds & mask, points);
  for (const cv::Point point : points) ++counts[areas(point)];
  cv::Mat_<uchar> kept(mask.size());
  std::transform(areas.begin(), areas.end(), kept.begin(),
                 [&](int area) { return counts[area] >= least ? 255 : 0; });
  return kept;
}

// Whatever is wider than a line or a dot, and wipes out a line of the grid.
cv::Mat hidden_pixels(const cv::Mat& flat, const cv::Mat& darkest, int size, const InkOptions& options) {
  constexpr int kWidestMarkPx = kFlatCellPx * 7 / 16 + 1;
  constexpr int kSmallestGlarePx = kFlatCellPx / 4 + 1;
  cv::Mat grey;
  cv::cvtColor(flat, grey, cv::COLOR_BGR2GRAY);
  const cv::Mat gaps = gaps_in_lines(grey, size, options);
  cv::Mat glare = darkest > kFlatPaperLevel + options.glare_levels;
  cv::morphologyEx(glare, glare, cv::MORPH_OPEN, round_kernel(kSmallestGlarePx));
  cv::Mat cover = darkest < kFlatPaperLevel - options.cover_levels;
  cv::morphologyEx(cover, cover, cv::MORPH_OPEN, round_kernel(kWidestMarkPx));
  return glare | areas_holding(cover, gaps, kWidestMarkPx * 2 / 3);
}

}  // namespace

InkMap read_ink(const FlatPage& flat, const GridMesh& mesh, cv::Size frame, const InkOptions& options) {
  const cv::Mat darkest = darkest_channel(flat.pixels);
  const cv::Mat depth = ink_depth(darkest);
  const cv::Mat hidden = hidden_pixels(flat.pixels, darkest, mesh.size(), options);
  InkMap ink(mesh.size());
  for (int y = 0; y < ink.side(); ++y) {
    for (int x = 0; x < ink.side(); ++x) {
      const cv::Rect patch(cv::Point(x, y) * kPatchPx + cv::Point(1, 1) * (kFlatCellPx / 2),
                           cv::Size(kPatchPx, kPatchPx));
      const auto [page_x, page_y] = InkMap::middle_of(x, y);
      double deepest = 0;
      cv::minMaxLoc(depth(patch), nullptr, &deepest);
      if (!cv::Rect2f({}, frame).contains(mesh.to_frame({page_x, page_y})) ||
          2 * cv::countNonZero(hidden(patch)) > patch.area()) {
        ink.set(x, y, Patch::kHidden);
      } else if (deepest > options.faint_ink_levels) {
        ink.set(x, y, deepest > options.ink_levels ? Patch::kInk : Patch::kFaintInk);
      }
    }
  }
  return ink;
}

void pool_ink(const InkMap& view, bool is_better, InkMap& pooled) {
  if (pooled.side() != view.side()) pooled = view;
  for (int y = 0; y < view.side(); ++y) {
    for (int x = 0; x < view.side(); ++x) {
      if (view.at(x, y) != Patch::kHidden && (is_better || pooled.at(x, y) == Patch::kHidden))
        pooled.set(x, y, view.at(x, y));
    }
  }
}

}  // namespace lens
