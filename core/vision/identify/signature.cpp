#include "vision/identify/signature.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/rectify.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

using Shape = CellGlimpse::Shape;
constexpr int kSidePx = CellGlimpse::kSidePx;

float likeness_of(const Shape& a, const Shape& b) {
  std::array<float, kSidePx> sums{};  // one per column, so that the loop vectorises
  for (int y = 0; y < kSidePx; ++y) {
    for (int x = 0; x < kSidePx; ++x) sums[x] += a(y, x) * b(y, x);
  }
  float total = 0;
  for (const float sum : sums) total += sum;
  return total;
}

// Returns the length that `shape` had.
float normalise(Shape& shape) {
  const float length = std::sqrt(likeness_of(shape, shape));
  shape *= 1 / (length + 1e-6F);
  return length;
}

// `shape` after a motion of `reach` steps either way.
Shape smear(const Shape& shape, cv::Point direction, int reach) {
  Shape smeared;
  cv::Matx<float, kSidePx, 2 * kSidePx> padded;
  for (int y = 0; y < kSidePx; ++y) {
    for (int x = 0; x < 2 * kSidePx; ++x)
      padded(y, x) = shape(y, std::clamp(x - kSidePx / 2, 0, kSidePx - 1));
  }
  for (int step = -reach; step <= reach; ++step) {
    for (int y = 0; y < kSidePx; ++y) {
      const float* from =
          &padded(std::clamp(y + step * direction.y, 0, kSidePx - 1), kSidePx / 2 + step * direction.x);
      for (int x = 0; x < kSidePx; ++x) smeared(y, x) += from[x];
    }
  }
  smeared -= Shape::all(likeness_of(smeared, Shape::ones()) / (kSidePx * kSidePx));
  normalise(smeared);
  return smeared;
}

}  // namespace

std::vector<CellGlimpse> glimpse_cells(Pyramid& pyramid, const FittedMesh& grid, GlimpseSpan span) {
  const float share = span == GlimpseSpan::kMiddle ? 0.72F : 0.9F;  // of a cell's width; leaves out its lines
  const PyramidLevel& level = level_for(pyramid, grid.mesh, cvRound(kSidePx / share));
  std::vector<CellGlimpse> cells(grid.mesh.size() * grid.mesh.size());
  for (int index = 0; index < std::ssize(cells); ++index) {
    CellGlimpse& cell = cells[index];
    Quad quad = grid.mesh.cell_quad(index);
    cell.in_view = is_in_view(quad, pyramid.frame_size());
    if (!cell.in_view) continue;
    cell.framed = grid.sides_seen_around(index) == 4;
    const cv::Point2f middle = middle_of(quad);
    for (cv::Point2f& corner : quad) corner = middle + (corner - middle) * share;
    level.sample_patch(quad, {kSidePx, kSidePx}, cell.shape.val);
    const float mean = likeness_of(cell.shape, Shape::ones()) / (kSidePx * kSidePx);
    cell.shape -= Shape::all(mean);
    cell.contrast = normalise(cell.shape) / kSidePx / (mean + 16);
  }
  return cells;
}

std::vector<CellGlimpse> turned(const std::vector<CellGlimpse>& cells, Orientation orientation) {
  const int size = cvRound(std::sqrt(cells.size()));
  std::vector<CellGlimpse> result;
  for (int index = 0; index < std::ssize(cells); ++index) {
    const cv::Point place = orientation.source_of({index % size, index / size}, size - 1);
    const CellGlimpse& source = cells[place.y * size + place.x];
    CellGlimpse& cell = result.emplace_back(source);
    for (int pixel = 0; pixel < Shape::channels; ++pixel) {
      const cv::Point from = orientation.source_of({pixel % kSidePx, pixel / kSidePx}, kSidePx - 1);
      cell.shape.val[pixel] = source.shape(from.y, from.x);
    }
  }
  return result;
}

PageSignature::PageSignature(std::vector<CellGlimpse> cells, std::vector<std::uint8_t> givens,
                             GlimpseSpan span)
    : cells_(std::move(cells)),
      givens_(std::move(givens)),
      span_(span),
      symbols_(std::ranges::max(givens_) + 1) {
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (!cells_[cell].in_view) givens_[cell] = 0;
    if (givens_[cell] != 0) symbols_[givens_[cell]] += cells_[cell].shape;
  }
  for (Shape& symbol : symbols_) normalise(symbol);
}

float PageSignature::ink_level(const std::vector<CellGlimpse>& cells) const {
  std::vector<float> contrasts;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (givens_[cell] != 0 && cells[cell].in_view) contrasts.push_back(cells[cell].contrast);
  }
  return quantile(contrasts, 0.6F) + 1e-6F;
}

bool PageSignature::might_match(const std::vector<CellGlimpse>& now) const {
  if (now.size() != cells_.size()) return false;
  if (span_ == GlimpseSpan::kWholeCell) return true;
  std::array<float, 2> sums{};
  std::array<float, 2> counts{};
  for (std::size_t cell = 0; cell < now.size(); ++cell) {
    if (!now[cell].in_view) continue;
    const auto inked = static_cast<std::size_t>(givens_[cell] != 0);
    sums[inked] += now[cell].contrast;
    ++counts[inked];
  }
  return sums[1] * counts[0] >= 1.3F * sums[0] * counts[1];
}

PageSignature::Symbols PageSignature::symbols_smeared_like(const std::vector<CellGlimpse>& now) const {
  Symbols seen(symbols_.size());
  for (std::size_t cell = 0; cell < now.size(); ++cell) seen[givens_[cell]] += now[cell].shape;
  Symbols best = symbols_;
  float best_fit = 0;
  for (const int reach : {0, 2, 3}) {
    for (const cv::Point direction : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
      Symbols smeared;
      for (const Shape& symbol : symbols_) smeared.push_back(smear(symbol, direction, reach));
      float fit = 0;
      for (std::size_t symbol = 1; symbol < seen.size(); ++symbol)
        fit += likeness_of(seen[symbol], smeared[symbol]);
      if (fit > best_fit) best = std::move(smeared);
      best_fit = std::max(best_fit, fit);
      if (reach == 0) break;
    }
  }
  return best;
}

PageSignature::Comparison PageSignature::compare(const std::vector<CellGlimpse>& now) const {
  Comparison comparison = compare_with(symbols_, now);
  // Motion makes a thin digit look like a fuller one. Smeared alike, the symbols are told apart again.
  if (!comparison.changed.empty() || comparison.likeness != Likeness::kSame)
    comparison = compare_with(symbols_smeared_like(now), now);
  comparison.touched = touched_cells(now);
  return comparison;
}

// Blur and noise change every cell a little. Pencil changes a few of them far more than the rest.
std::vector<int> PageSignature::touched_cells(const std::vector<CellGlimpse>& now) const {
  const float ink_then = ink_level(cells_);
  const float ink_now = ink_level(now);
  std::vector<int> cells;
  std::vector<float> changes;
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    if (!now[cell].framed || (givens_[cell] != 0 && span_ == GlimpseSpan::kMiddle)) continue;
    const float before = cells_[cell].contrast / ink_then;
    const float after = now[cell].contrast / ink_now;
    const float overlap = likeness_of(cells_[cell].shape, now[cell].shape);
    const float distance =
        std::sqrt(std::max(0.0F, before * before + after * after - 2 * before * after * overlap));
    cells.push_back(cell);
    changes.push_back(distance - 0.5F * std::min(before, after));
  }
  const float least = 0.1F + 2 * std::max(median(changes), 0.0F);
  std::vector<int> touched;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (changes[i] > least) touched.push_back(cells[i]);
  }
  return touched;
}

PageSignature::Comparison PageSignature::compare_with(const Symbols& symbols,
                                                      const std::vector<CellGlimpse>& now) const {
  Comparison comparison;
  const float ink_then = ink_level(cells_);
  const float ink_now = ink_level(now);
  std::vector<std::pair<int, float>> unlikeness;  // of the framed givens that are in place
  int givens = 0;
  int in_place = 0;
  int amiss = 0;     // looks more like something else
  int replaced = 0;  // plainly another symbol
  for (int cell = 0; cell < std::ssize(now); ++cell) {
    if (givens_[cell] != 0) ++givens;
    const CellGlimpse& seen = now[cell];
    if (!seen.in_view) continue;
    if (givens_[cell] == 0) {
      const float change = seen.contrast / ink_now - cells_[cell].contrast / ink_then;
      if (seen.framed && (std::abs(change) > 0.3F || !cells_[cell].in_view))
        comparison.changed.push_back(cell);
      continue;
    }
    // Mild blur lowers every likeness, but leaves the right symbol ahead of the others.
    const float own = std::max(likeness_of(seen.shape, cells_[cell].shape),
                               likeness_of(seen.shape, symbols[givens_[cell]]));
    float rival = 0;
    for (std::size_t symbol = 1; symbol < symbols.size(); ++symbol) {
      if (symbol != givens_[cell]) rival = std::max(rival, likeness_of(seen.shape, symbols[symbol]));
    }
    if (own > 0.4F && own > rival - 0.02F) {
      ++in_place;
      if (seen.framed) unlikeness.emplace_back(cell, 1 - own);
    } else if (seen.framed || rival > 0.7F) {
      ++amiss;
      if (seen.framed) comparison.changed.push_back(cell);
      if (seen.framed && rival > 0.88F && 1 - own > 2.5F * (1 - rival) + 0.02F) ++replaced;
    }
  }
  // A digit that has changed into a similar one, such as 3 into 8, stands out from those that have not.
  std::ranges::sort(unlikeness, {}, [](const auto& entry) { return entry.second; });
  for (const auto& [cell, value] : unlikeness) {
    if (value > 3 * unlikeness[unlikeness.size() / 2].second + 0.05F) comparison.changed.push_back(cell);
  }
  std::ranges::sort(comparison.changed);

  const int enough = std::clamp(givens - 1, 2, 4);  // a 4x4 puzzle may have only four givens
  if (replaced >= 2 || (amiss >= enough && amiss > 2 * in_place)) {
    comparison.likeness = Likeness::kDifferent;
  } else if (in_place >= enough && in_place > amiss) {
    comparison.likeness = Likeness::kSame;
  }
  comparison.agreement = static_cast<float>(in_place) / static_cast<float>(std::max(givens, 1));
  return comparison;
}

}  // namespace lens
