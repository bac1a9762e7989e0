#include "read/drawing/hidden_places.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kGridOriginPx = 3 * kFlatCellPx / 2;
constexpr int kWidestMarkPx = kFlatCellPx * 7 / 16 + 1;
constexpr int kSmallestGlarePx = kFlatCellPx / 4 + 1;

cv::Mat with_morphology(const cv::Mat& mask, cv::MorphTypes operation, int side_px) {
  cv::Mat changed;
  cv::morphologyEx(mask, changed, operation,
                   cv::getStructuringElement(cv::MORPH_ELLIPSE, {side_px, side_px}));
  return changed;
}

// Those connected areas of `mask` that `is_kept` accepts, each given as a mask of its own.
cv::Mat areas_where(const cv::Mat& mask, const std::function<bool(const cv::Mat&)>& is_kept) {
  cv::Mat_<int> areas;
  const int count = cv::connectedComponents(mask, areas, 4);
  cv::Mat kept = cv::Mat::zeros(mask.size(), CV_8U);
  for (int index = 1; index < count; ++index) {
    if (const cv::Mat area = areas == index; is_kept(area)) kept |= area;
  }
  return kept;
}

// The pixels of the grid's lines at which no line shows.
cv::Mat gaps_in_lines(const cv::Mat& grey, const GridMesh& mesh, const InkOptions& options) {
  const int size = mesh.size();
  constexpr int kSidePx = 4;  // from a line's middle to the paper beside it
  std::vector<std::pair<cv::Point, float>> depths;
  std::vector<float> all;
  for (const cv::Point along : {cv::Point(1, 0), cv::Point(0, 1)}) {
    const cv::Point across(along.y, along.x);
    for (int line = 0; line <= size; ++line) {
      for (int px = 0; px <= size * kFlatCellPx; ++px) {
        const cv::Point square = across * line + along * (px / kFlatCellPx);
        if (mesh.is_gap(square) && mesh.is_gap(square - across)) continue;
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

// As shading does, in which pale lines do not show either.
bool fills_whole_cells(const cv::Mat& area) {
  constexpr double kFilledShare = 0.75;
  const int side = area.cols - 1 - kFlatCellPx;
  cv::Mat shares;
  cv::resize(area(cv::Rect(kFlatCellPx / 2, kFlatCellPx / 2, side, side)), shares, {}, 1.0 / kFlatCellPx,
             1.0 / kFlatCellPx, cv::INTER_AREA);
  return cv::sum(shares & (shares > kFilledShare * 255))[0] > kFilledShare * cv::sum(shares)[0];
}

// As a thing or a spot of glare has, and a shadow or a well lit part of the page has not.
bool has_edge(const cv::Mat& area, const cv::Mat& levels, const cv::Mat& near_ink,
              const InkOptions& options) {
  const cv::Mat rim = with_morphology(area, cv::MORPH_GRADIENT, kSmallestGlarePx) & ~near_ink;
  return std::abs(cv::mean(levels, rim & area)[0] - cv::mean(levels, rim & ~area)[0]) > options.edge_levels;
}

// As a shadow does. What covers a cell leaves a gap of about 50 pixels in its lines.
bool shows_lines(const cv::Mat& area, const cv::Mat& gaps, int size) {
  constexpr int kFewestGapsPerCell = 12;
  const cv::Rect grid(kGridOriginPx, kGridOriginPx, size * kFlatCellPx, size * kFlatCellPx);
  return cv::countNonZero(area & gaps) <
         cv::countNonZero(area(grid)) / (kFlatCellPx * kFlatCellPx) * kFewestGapsPerCell;
}

int pixels_on_rim(const cv::Mat& area) {
  return cv::countNonZero(area) - cv::countNonZero(area(cv::Rect(1, 1, area.cols - 2, area.rows - 2)));
}

// As the table, a screen's background or the paper around a tinted grid does.
bool runs_along_a_side(const cv::Mat& area) {
  constexpr int kWidestFingerPx = 5 * kFlatCellPx / 2;
  return pixels_on_rim(area) > kWidestFingerPx;
}

cv::Mat_<uchar> medians_of_cells(const cv::Mat& grey, int size) {
  cv::Mat_<uchar> medians(size, size);
  for (int cell = 0; cell < size * size; ++cell) {
    const cv::Point corner =
        cv::Point(cell % size, cell / size) * kFlatCellPx + cv::Point(1, 1) * kGridOriginPx;
    const cv::Mat_<float> levels = grey(cv::Rect(corner, cv::Size(kFlatCellPx, kFlatCellPx)));
    medians(cell) = cv::saturate_cast<uchar>(median(std::vector<float>(levels.begin(), levels.end())));
  }
  return medians;
}

// For each pixel, the level of the lighter cells around it. Glare may fill the very lightest.
cv::Mat paper_around(const cv::Mat_<uchar>& medians, cv::Size pixels) {
  constexpr float kLighterShare = 0.75F;
  cv::Mat_<uchar> paper(medians.size());
  for (int cell = 0; cell < static_cast<int>(medians.total()); ++cell) {
    const cv::Rect window(cell % medians.cols - 2, cell / medians.cols - 2, 5, 5);
    const cv::Mat_<uchar> around = medians(window & cv::Rect({}, medians.size()));
    paper(cell) = cv::saturate_cast<uchar>(quantile({around.begin(), around.end()}, kLighterShare));
  }
  cv::copyMakeBorder(paper, paper, 2, 2, 2, 2, cv::BORDER_REPLICATE);
  cv::resize(paper, paper, {}, kFlatCellPx, kFlatCellPx);
  return paper(cv::Rect({kFlatCellPx / 2, kFlatCellPx / 2}, pixels));
}

// Spots that are lighter than their paper and have an edge, but for the inside of a figure on a tinted page.
cv::Mat small_glare_on(const FlatPage& flat, const cv::Mat& is_white, const cv::Mat& cells,
                       const cv::Mat& ink, const InkOptions& options) {
  constexpr double kOutlinedShare = 0.9;
  const cv::Mat near_ink = with_morphology(ink, cv::MORPH_DILATE, 5);
  const cv::Mat& grey = flat.as_lit;
  const cv::Mat light =
      grey > cv::max(paper_around(cells, grey.size()) * options.glare_factor, options.least_glare_level);
  return areas_where(
      with_morphology(light & is_white, cv::MORPH_OPEN, kSmallestGlarePx - 2), [&](const cv::Mat& area) {
        const cv::Mat rim = with_morphology(area, cv::MORPH_GRADIENT, 3);
        return has_edge(area, grey, near_ink, options) &&
               !fills_whole_cells(with_morphology(area, cv::MORPH_CLOSE, kFlatCellPx * 3 / 4)) &&
               !runs_along_a_side(area) &&
               cv::countNonZero(rim & near_ink) < kOutlinedShare * cv::countNonZero(rim);
      });
}

}  // namespace

cv::Mat hidden_pixels(const FlatPage& flat, const cv::Mat& darkest, const cv::Mat& depth,
                      const GridMesh& mesh, const InkOptions& options) {
  const int size = mesh.size();
  const cv::Mat ink = depth > 2 * options.faint_ink_levels;
  // A white dot or a sign breaks a line too, but has ink of its own.
  const cv::Mat near_ink = with_morphology(ink, cv::MORPH_DILATE, kSmallestGlarePx);
  const cv::Mat all_gaps = gaps_in_lines(flat.as_lit, mesh, options);
  const cv::Mat gaps = all_gaps & ~near_ink;
  const auto wide = [](const cv::Mat& mask) { return with_morphology(mask, cv::MORPH_OPEN, kWidestMarkPx); };
  const auto wipes_out_lines = [&](const cv::Mat& area) {
    return cv::countNonZero(area & gaps) >= kWidestMarkPx / 2;
  };
  const auto is_cover = [&](const cv::Mat& area) {
    return wipes_out_lines(area) && !fills_whole_cells(area);
  };
  const auto is_finger = [&](const cv::Mat& area) {
    return pixels_on_rim(area) > 0 && !runs_along_a_side(area) && has_edge(area, darkest, ink, options) &&
           !shows_lines(area, all_gaps, size);
  };
  const cv::Mat dark = wide(darkest < kFlatPaperLevel - options.cover_levels);
  const cv::Mat_<uchar> cells = medians_of_cells(flat.as_lit, size);
  // A yellow cell is lighter than its neighbours too, but glare has every colour.
  const cv::Mat is_white = darkest > kFlatPaperLevel - 2 * options.cover_levels;
  const cv::Mat light =
      wide(is_white & (flat.as_lit > median({cells.begin(), cells.end()}) * options.glare_factor));
  // A shadow, or a well lit part of the page, may run on from what hides the lines.
  cv::Mat near_gaps;
  cv::dilate(gaps, near_gaps, cv::Mat::ones(2 * kFlatCellPx, 2 * kFlatCellPx, CV_8U));
  return small_glare_on(flat, is_white, cells, depth > options.ink_levels, options) |
         areas_where(dark, is_finger) |
         ((areas_where(dark, is_cover) | areas_where(light, wipes_out_lines)) & near_gaps);
}

}  // namespace lens
