#include "vision/surroundings.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// As far as the options reach and the picture goes.
Surroundings flattened(const cv::Mat& picture, const GridMesh& mesh, const TextBlockOptions& options) {
  constexpr int kLargestGridPx = 720;
  constexpr int kSmallestCellPx = 24;
  const int cell_px = std::clamp(cvRound(mesh.cell_px()), kSmallestCellPx,
                                 std::max(kSmallestCellPx, kLargestGridPx / mesh.size()));
  const auto cells = [&](float widths) { return cvCeil(widths * static_cast<float>(mesh.size())); };
  cv::Rect seen(0, 0, mesh.size(), mesh.size());
  for (int y = -cells(options.reach_above); y < mesh.size() + cells(options.reach_below); ++y) {
    for (int x = -cells(options.reach_sideways); x < mesh.size() + cells(options.reach_sideways); ++x) {
      if (cv::Rect2f({}, picture.size()).contains(mesh.plane_to_frame(cv::Point2f(cv::Point(x, y)))))
        seen |= cv::Rect(x - 1, y - 1, 2, 2);
    }
  }
  Surroundings around{.cell_px = cell_px,
                      .grid = {-seen.tl() * cell_px, cv::Size(1, 1) * mesh.size() * cell_px}};
  std::vector<cv::Point2f> flat = page_crossings(mesh.size());
  for (cv::Point2f& point : flat) point = point * cell_px + cv::Point2f(around.grid.tl());
  const auto warp = [&](const cv::Mat& from, cv::Mat& to, int border) {
    cv::warpPerspective(from, to, fit_homography(flat, mesh.crossings()), seen.size() * cell_px,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, border);
  };
  warp(picture, around.colour, cv::BORDER_REPLICATE);
  warp(cv::Mat(picture.size(), CV_8U, 255), around.in_view, cv::BORDER_CONSTANT);
  if (picture.channels() == 1) cv::cvtColor(around.colour, around.colour, cv::COLOR_GRAY2BGR);
  cv::cvtColor(around.colour, around.grey, cv::COLOR_BGR2GRAY);
  return around;
}

struct Blob {
  cv::Rect box;
  bool is_oblong = false;  // its outline follows its box
};

std::vector<Blob> blobs_in(const cv::Mat& mask) {
  constexpr double kOblongShare = 0.9;
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(mask, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::vector<Blob> blobs;
  for (const std::vector<cv::Point>& outline : outlines) {
    const double area = -cv::contourArea(outline, true);  // negative for a hole
    const cv::Rect box = cv::boundingRect(outline);
    if (area > 0) blobs.push_back({box, area > kOblongShare * (box.width - 1) * (box.height - 1)});
  }
  return blobs;
}

// Such as a button. What it holds may be a word, but it is none itself.
bool is_frame(const Blob& blob, const std::vector<Blob>& all) {
  return blob.is_oblong && std::ranges::any_of(all, [&](const Blob& inner) {
           return inner.box != blob.box && (inner.box & blob.box) == inner.box;
         });
}

cv::Mat edges_outside_grid(const Surroundings& around, double contrast_share) {
  constexpr double kNoiseLevels = 4;
  cv::Mat edges;
  cv::Mat ground;
  cv::morphologyEx(around.grey, edges, cv::MORPH_GRADIENT, cv::Mat());
  cv::blur(around.grey, ground, {15, 15});
  edges = (edges > ground * contrast_share + kNoiseLevels) & (around.in_view > 0);
  const cv::Point rim = cv::Point(1, 1) * (around.cell_px / 8);
  cv::rectangle(edges, around.grid.tl() - rim, around.grid.br() + rim, 0, cv::FILLED);
  return edges;
}

// Whether upright lines run through all of it, with room between them. So it may be only a grid's top.
bool is_ruled(const cv::Mat& edges) {
  constexpr int kFewestLines = 5;
  cv::Mat_<float> shares;
  cv::reduce(edges, shares, 0, cv::REDUCE_AVG, CV_32F);
  int lines = 0;
  bool is_between = true;
  for (const float share : shares) {
    lines += static_cast<int>(is_between && share > 0.8F * 255);
    is_between = share < 0.5F * 255 || (is_between && share <= 0.8F * 255);
  }
  // The tall letters of a heading have other letters between them.
  constexpr float kFullestBetween = 0.4F * 255;
  return lines >= kFewestLines && median({shares.begin(), shares.end()}) < kFullestBetween;
}

// A figure that is filled with one colour, unlike any letter but for the thinnest.
std::optional<Swatch> swatch_in(const Surroundings& around, const Blob& blob) {
  const cv::Rect box = blob.box;
  constexpr double kLeastContrast = 20;  // levels
  constexpr double kMostScatter = 0.12;  // of the contrast
  const int least_px = std::max(7, around.cell_px / 8);
  if (box.x == 0 || box.width > 3 * around.cell_px || box.height < least_px || box.width < 2 * least_px ||
      5 * box.width < 4 * box.height)
    return std::nullopt;
  const cv::Point inset(box.width / 4, box.height * 2 / 5);
  cv::Scalar colour;
  cv::Scalar scatter;
  cv::meanStdDev(around.colour(cv::Rect(box.tl() + inset, box.br() - inset)), colour, scatter);
  const auto at = [&](cv::Point point) { return cv::Scalar(around.colour.at<cv::Vec3b>(point)); };
  const double contrast = cv::norm(colour - at(box.tl()));
  if (contrast < kLeastContrast || cv::norm(scatter) > kMostScatter * contrast) return std::nullopt;
  const Swatch::Form form = box.width > 2 * box.height ? Swatch::Form::kLine
                            : blob.is_oblong           ? Swatch::Form::kSquare
                                                       : Swatch::Form::kCircle;
  return Swatch{form, cv::Vec3d(colour[0], colour[1], colour[2])};
}

}  // namespace

Surroundings surroundings_of(const cv::Mat& picture, const GridMesh& mesh, const TextBlockOptions& options) {
  constexpr int kLowestLetterPx = 6;
  constexpr int kLongestWord = 14;  // in heights
  Surroundings around = flattened(picture, mesh, options);
  // As shares of the ground's level. A grey figure is far paler than any type.
  constexpr double kContrastOfType = 0.15;
  constexpr double kContrastOfSwatch = 0.05;
  const cv::Mat edges = edges_outside_grid(around, kContrastOfType);
  const std::vector<Blob> blobs = blobs_in(edges);
  for (const auto& [box, is_oblong] : blobs) {
    if (box.width > 3 * around.cell_px && 3 * box.height > around.cell_px && (box & around.grid).empty() &&
        is_ruled(edges(box)))
      around.other_grids.push_back(box);
  }
  const auto is_loose = [&](const cv::Rect& box) {
    return box.height >= kLowestLetterPx && 4 * box.height <= 5 * around.cell_px &&
           box.width <= kLongestWord * box.height &&
           std::ranges::none_of(around.other_grids,
                                [&](const cv::Rect& grid) { return (grid & box) == box; });
  };
  for (const Blob& blob : blobs_in(edges_outside_grid(around, kContrastOfSwatch))) {
    // A bold letter may be as solid, but has others close by.
    const auto is_next_letter = [&](const Blob& other) {
      const cv::Point gap(other.box.height / 4, 0);
      return is_loose(other.box) && (other.box & blob.box).area() < other.box.area() / 2 &&
             !(cv::Rect(other.box.tl() - gap, other.box.br() + gap) & blob.box).empty();
    };
    const std::optional<Swatch> swatch = is_loose(blob.box) ? swatch_in(around, blob) : std::nullopt;
    if (swatch && std::ranges::none_of(blobs, is_next_letter))
      around.swatches.emplace_back(blob.box, *swatch);
  }
  for (const Blob& blob : blobs) {
    const auto holds_it = [&](const auto& swatch) { return (swatch.first & blob.box) == blob.box; };
    if (is_loose(blob.box) && !is_frame(blob, blobs) && std::ranges::none_of(around.swatches, holds_it))
      around.words.push_back(blob.box);
  }
  return around;
}

std::vector<cv::Rect> joined_boxes(const std::vector<cv::Rect>& boxes, cv::Point2f growth, cv::Size size) {
  cv::Mat mask = cv::Mat::zeros(size, CV_8U);
  for (const cv::Rect& box : boxes) {
    const cv::Point margin = growth * box.height;
    cv::rectangle(mask, box.tl() - margin, box.br() + margin, 255, cv::FILLED);
  }
  cv::Mat_<int> areas;
  std::vector<cv::Rect> joined(cv::connectedComponents(mask, areas));
  for (const cv::Rect& box : boxes) joined[areas(box.tl())] |= box;
  joined.erase(joined.begin());
  return joined;
}

}  // namespace lens
