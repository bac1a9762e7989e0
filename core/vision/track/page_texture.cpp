#include "vision/track/page_texture.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/rectify.hpp"
#include "vision/simd.hpp"

namespace lens {
namespace {

constexpr int kCellPx = 8;
constexpr int kBlockPx = 3 * kCellPx;
constexpr int kBlockReachPx = 3;

// The cells of the view that lie outside the frame.
std::vector<cv::Rect> unseen_cells(const GridMesh& mesh, int margin_cells, cv::Size frame) {
  std::vector<cv::Rect> unseen;
  const int cells = mesh.size() + 2 * margin_cells;
  for (int y = 0; y < cells; ++y) {
    for (int x = 0; x < cells; ++x) {
      const cv::Point2f middle =
          cv::Point2f(cv::Point(x - margin_cells, y - margin_cells)) + cv::Point2f(0.5F, 0.5F);
      if (!cv::Rect2f(cv::Rect({}, frame)).contains(mesh.to_frame(middle))) {
        unseen.emplace_back(x * kCellPx, y * kCellPx, kCellPx, kCellPx);
      }
    }
  }
  return unseen;
}

// Detail at the scale of a digit, evened out so that neither shadow nor a busy backdrop dominates.
cv::Mat detail_of(Pyramid& pyramid, const GridMesh& mesh, int margin_cells) {
  const cv::Mat flat = rectify(pyramid, mesh, kCellPx, margin_cells);
  cv::Mat detail;
  cv::Mat mean;
  cv::GaussianBlur(flat, detail, {3, 3}, 0);
  cv::blur(flat, mean, {kCellPx + 1, kCellPx + 1});
  detail -= mean;
  cv::Mat strength;  // per cell
  cv::resize(cv::abs(detail), strength, flat.size() / kCellPx, 0, 0, cv::INTER_AREA);
  cv::GaussianBlur(strength, strength, {3, 3}, 0);
  cv::resize(1 / (strength + 1), mean, flat.size());
  detail = detail.mul(mean);
  for (const cv::Rect& cell : unseen_cells(mesh, margin_cells, pyramid.frame_size())) detail(cell) = 0;
  return detail;
}

LENS_ALSO_FOR_AVX2 float correlate(const cv::Mat& a, cv::Point at_a, const cv::Mat& b, cv::Point at_b) {
  std::array<float, kBlockPx> sums{};  // one per column, so that the loop vectorises
  for (int y = 0; y < kBlockPx; ++y) {
    const auto* row_a = a.ptr<float>(at_a.y + y, at_a.x);
    const auto* row_b = b.ptr<float>(at_b.y + y, at_b.x);
#pragma omp simd
    for (int x = 0; x < kBlockPx; ++x) sums[x] += row_a[x] * row_b[x];
  }
  for (int x = 0; x < kCellPx; ++x) sums[x] += sums[x + kCellPx] + sums[x + 2 * kCellPx];
  return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

struct BlockShift {
  cv::Point2f page;   // the block's middle, in cells
  cv::Point2f shift;  // in cells
  float likeness = 0;
};

// Where the block of `texture` at `corner` lies in `view`, around `expected`.
BlockShift match_block(const cv::Mat& texture, cv::Point corner, const cv::Mat& view, cv::Point expected) {
  constexpr int kSide = 2 * kBlockReachPx + 1;
  cv::Matx<float, kSide, kSide> scores;
  cv::Point best(kBlockReachPx, kBlockReachPx);
  const cv::Point first = expected - best;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) scores(y, x) = correlate(texture, corner, view, first + cv::Point(x, y));
  }
  cv::minMaxLoc(scores, nullptr, nullptr, nullptr, &best);
  BlockShift block{.page = (cv::Point2f(corner) + cv::Point2f(kBlockPx, kBlockPx) / 2) / kCellPx};
  if (!cv::Rect(1, 1, kSide - 2, kSide - 2).contains(best)) return block;

  const float peak = scores(best.y, best.x);
  const auto vertex = [&](float before, float after) {
    return 0.5F * (after - before) / std::max(2 * peak - before - after, 1e-6F);
  };
  const cv::Point2f fraction(vertex(scores(best.y, best.x - 1), scores(best.y, best.x + 1)),
                             vertex(scores(best.y - 1, best.x), scores(best.y + 1, best.x)));
  block.shift = (cv::Point2f(first + best - expected) + fraction) / kCellPx;
  const float energy =
      correlate(texture, corner, texture, corner) * correlate(view, first + best, view, first + best);
  block.likeness = peak / std::sqrt(energy + 1);
  return block;
}

// The affine shift that most blocks agree on, as a function of the page position relative to `middle`.
cv::Matx23f agreed_shift(const std::vector<BlockShift>& blocks, cv::Point2f middle, float ignored_likeness) {
  cv::Matx23f shift;
  for (const float tolerance_cells : {0.5F, 0.2F, 0.1F}) {
    // The diagonal pulls gently toward no shift, which decides when few blocks match.
    cv::Matx33f normal = cv::Matx33f::diag({0.1F, 0.1F, 0.01F});
    cv::Matx32f target;
    for (const BlockShift& block : blocks) {
      const cv::Vec3f place(block.page.x - middle.x, block.page.y - middle.y, 1);
      const auto miss =
          static_cast<float>(cv::norm(shift * place - cv::Vec2f(block.shift))) / tolerance_cells;
      const float strength = std::max(0.0F, block.likeness - ignored_likeness);
      const cv::Vec3f weighted = place * (strength * strength / (1 + miss * miss));
      normal += weighted * place.t();
      target += weighted * cv::Matx12f(block.shift.x, block.shift.y);
    }
    shift = (normal.inv() * target).t();
  }
  return shift;
}

}  // namespace

PageTexture::PageTexture(Pyramid& pyramid, const GridMesh& mesh) : detail_(detail_of(pyramid, mesh, 0)) {}

std::optional<PageTexture::Match> PageTexture::locate(Pyramid& pyramid, const GridMesh& guess,
                                                      int reach_cells, const TextureOptions& options) const {
  const cv::Mat view = detail_of(pyramid, guess, reach_cells + 1);
  const cv::Rect searched(kCellPx, kCellPx, view.cols - 2 * kCellPx, view.rows - 2 * kCellPx);
  // At half the resolution the thin lines, which match at every whole cell, are all but gone.
  cv::Mat small_view;
  cv::Mat small_texture;
  cv::resize(view(searched), small_view, {}, 0.5, 0.5, cv::INTER_AREA);
  cv::resize(detail_, small_texture, {}, 0.5, 0.5, cv::INTER_AREA);
  cv::Mat scores;
  cv::matchTemplate(small_view, small_texture, scores, cv::TM_CCORR);
  cv::Point best;
  cv::minMaxLoc(scores, nullptr, nullptr, nullptr, &best);
  const cv::Point origin = searched.tl() + best * 2;

  std::vector<BlockShift> blocks;
  std::vector<float> likenesses;
  for (int y = 0; y + kBlockPx <= detail_.rows; y += 2 * kCellPx) {
    for (int x = 0; x + kBlockPx <= detail_.cols; x += 2 * kCellPx) {
      blocks.push_back(match_block(detail_, {x, y}, view, origin + cv::Point(x, y)));
      likenesses.push_back(blocks.back().likeness);
    }
  }
  // A quarter of the grid is enough to go by.
  std::ranges::sort(likenesses, std::greater{});
  const float likeness = likenesses[likenesses.size() / 4];
  if (likeness < options.min_likeness) return std::nullopt;

  const cv::Point2f middle = cv::Point2f(cv::Point(guess.size(), guess.size())) / 2;
  const cv::Matx23f shift = agreed_shift(blocks, middle, options.ignored_likeness);
  const cv::Point2f jump =
      cv::Point2f(origin) / kCellPx - cv::Point2f(cv::Point(reach_cells + 1, reach_cells + 1));
  // The bend belongs to the paper, so it moves along: only the plane is displaced.
  std::vector<cv::Point2f> crossings = page_crossings(guess.size());
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    const cv::Point2f page = crossings[i];
    const cv::Point2f moved = jump + cv::Point2f(shift * cv::Vec3f(page.x - middle.x, page.y - middle.y, 1));
    crossings[i] = guess.plane_to_frame(page + guess.offsets()[i] + moved);
  }
  return Match{{guess.size(), std::move(crossings)}, likeness};
}

void PageTexture::refresh(Pyramid& pyramid, const GridMesh& mesh, float share) {
  cv::Mat now = detail_of(pyramid, mesh, 0);
  for (const cv::Rect& cell : unseen_cells(mesh, 0, pyramid.frame_size())) detail_(cell).copyTo(now(cell));
  cv::addWeighted(detail_, 1 - share, now, share, 0, detail_);
}

}  // namespace lens
