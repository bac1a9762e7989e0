#include "read/digits/twins.hpp"

#include <optional>

#include "vision/cells/cell_cutter.hpp"
#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr int kReachPx = 2;  // how far two prints may be out of register
constexpr int kShiftsAcross = 2 * kReachPx + 1;
constexpr int kShifts = kShiftsAcross * kShiftsAcross;
constexpr int kGlyphPx = kCropPx - 10;

// A row for each shift of a crop's middle, without its noise and its shade, as a unit vector.
cv::Mat shifted_glyphs(const cv::Mat& crop) {
  cv::Mat detail;
  cv::Mat shade;
  crop.convertTo(detail, CV_32F);
  cv::GaussianBlur(detail, shade, {}, 3);
  cv::GaussianBlur(detail, detail, {}, 0.7);
  detail -= shade;
  cv::Mat rows(kShifts, kGlyphPx * kGlyphPx, CV_32F);
  constexpr int kFirst = (kCropPx - kGlyphPx) / 2 - kReachPx;
  for (int shift = 0; shift < kShifts; ++shift) {
    cv::Mat row = rows.row(shift);
    detail({kFirst + shift % kShiftsAcross, kFirst + shift / kShiftsAcross, kGlyphPx, kGlyphPx})
        .copyTo(row.reshape(1, kGlyphPx));
    row -= cv::mean(row)[0];
    cv::normalize(row, row);
  }
  return rows;
}

// From the peak of their correlation, which usually lies between two whole shifts.
float glyph_distance(const cv::Mat& a, const cv::Mat& b) {
  const cv::Mat unshifted = a.row(kShifts / 2);
  std::array<float, kShifts> correlations{};
  for (int shift = 0; shift < kShifts; ++shift)
    correlations[shift] = static_cast<float>(unshifted.dot(b.row(shift)));
  const auto best = std::ranges::max_element(correlations) - correlations.begin();
  float peak = correlations[best];
  for (const int step : {1, kShiftsAcross}) {
    const auto place = best / step % kShiftsAcross;
    if (place == 0 || place == kShiftsAcross - 1) continue;
    const float before = correlations[best - step];
    const float after = correlations[best + step];
    peak +=
        (before - after) * (before - after) / (8 * std::max(2 * correlations[best] - before - after, 1e-6F));
  }
  constexpr float kLeastUnlikeness = 0.004F;  // what resampling alone leaves
  return std::log(std::max(1 - peak, 0.0F) + kLeastUnlikeness);
}

cv::Mat1f distances_between(const std::vector<cv::Mat>& glyphs) {
  const auto count = static_cast<int>(glyphs.size());
  cv::Mat1f distances(count, count, 0.0F);
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < a; ++b) distances(a, b) = distances(b, a) = glyph_distance(glyphs[a], glyphs[b]);
  }
  return distances;
}

int likeliest_column(const cv::Mat1f& chances, int row) {
  return static_cast<int>(std::max_element(chances[row], chances[row] + chances.cols) - chances[row]);
}

// The distances that are usual on this page.
struct TwinScale {
  float to_twins = 0;
  float to_nearest_other = 0;
  float spread = 0;
};

std::optional<TwinScale> scale_of(const cv::Mat1f& distances, const cv::Mat1f& chances,
                                  const TwinOptions& options) {
  constexpr float kFewestExamples = 0.3F;  // a doubtful one counts for less than 1
  const cv::Mat1f weights = chances.mul(chances);
  const cv::Mat1f examples = (1 - cv::Mat1f::eye(distances.size())) * weights;
  const cv::Mat1f to_symbol = distances * weights / (examples + 1e-9F);
  std::vector<float> to_twins;
  std::vector<float> to_others(chances.rows);
  for (int digit = 0; digit < chances.rows; ++digit) {
    const int own = likeliest_column(chances, digit);
    for (int symbol = 0; symbol < chances.cols; ++symbol) {
      if (examples(digit, symbol) < kFewestExamples) continue;
      if (symbol == own) to_twins.push_back(to_symbol(digit, own));
      if (symbol != own) to_others[digit] = std::min(to_others[digit], to_symbol(digit, symbol));
    }
  }
  if (to_twins.size() < options.fewest_twins) return std::nullopt;
  const float usual = median(to_twins);
  for (float& distance : to_twins) distance = std::abs(distance - usual);
  return TwinScale{usual, median(to_others), std::max(options.least_spread, 1.5F * median(to_twins))};
}

cv::Mat1f chances_by_row(const cv::Mat1f& logits) {
  cv::Mat1f chances = logits.clone();
  for (int digit = 0; digit < chances.rows; ++digit) {
    cv::Mat1f row = chances.row(digit);
    cv::exp(row - row(likeliest_column(chances, digit)), row);
    cv::normalize(row, row, 1, 0, cv::NORM_L1);
  }
  return chances;
}

// Twins share one reading, which is hardly surer than each alone, since the network errs alike on them. A
// digit is then less likely to be the symbol of those that it does not look like.
cv::Mat1f chances_among_twins(const cv::Mat1f& distances, const cv::Mat1f& seen, const TwinScale& scale,
                              const TwinOptions& options) {
  // Both kinds of distance are taken to be normal with one spread, so the evidence is linear in the distance.
  const float slope =
      options.trust * std::max(scale.to_nearest_other - scale.to_twins, 0.0F) / (scale.spread * scale.spread);
  const cv::Mat1f evidence = slope * ((scale.to_twins + scale.to_nearest_other) / 2 - distances);
  cv::Mat1f twinship = evidence.clone();
  for (float& each : twinship) each = chance_from(2 * (each - options.twins_from));
  twinship.diag() = 1;

  cv::Mat1f logits;
  cv::log(seen + 1e-12F, logits);
  logits = twinship * logits;
  for (int digit = 0; digit < logits.rows; ++digit)
    logits.row(digit) *= std::pow(cv::sum(twinship.row(digit))[0], options.gain_per_twin - 1);

  const cv::Mat1f pooled = chances_by_row(logits);
  const cv::Mat1f weights = pooled.mul(pooled);
  const cv::Mat1f strangeness = 1 - twinship;
  const cv::Mat1f shifts = cv::max(cv::min(evidence, options.max_shift), -options.max_shift);
  const cv::Mat1f total_shifts = cv::Mat1f(strangeness.mul(shifts)) * weights;
  const cv::Mat1f examples = cv::max(cv::Mat(strangeness * weights), 1);
  return chances_by_row(logits + total_shifts / examples);
}

// A crop's level is lower where it is lighter.
float lightest_patch(const cv::Mat& crop) {
  constexpr int kRimPx = 5;
  cv::Mat patches;
  cv::dilate(crop, patches, cv::Mat::ones(5, 5, CV_8U));
  double least_ink = 0;
  cv::minMaxLoc(patches({kRimPx, kRimPx, kCropPx - 2 * kRimPx, kCropPx - 2 * kRimPx}), &least_ink);
  return static_cast<float>(least_ink);
}

std::optional<float> to_nearest_twin(const cv::Mat1f& distances, const cv::Mat1f& chances, int digit) {
  const int own = likeliest_column(chances, digit);
  std::optional<float> nearest;
  for (int other = 0; other < chances.rows; ++other) {
    if (other != digit && chances(other, own) > 0.5F)
      nearest = std::min(nearest.value_or(0), distances(digit, other));
  }
  return nearest;
}

}  // namespace

std::vector<std::size_t> compare_twins(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                                       const TwinOptions& options) {
  std::vector<std::size_t> cells;
  std::vector<cv::Mat> glyphs;
  std::vector<float> patches;
  cv::Mat1f seen;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    const float printed = printed_chance(odds[cell]);
    if (printed < 0.5F) continue;
    cells.push_back(cell);
    glyphs.push_back(shifted_glyphs(crops[cell]));
    patches.push_back(lightest_patch(crops[cell]));
    seen.push_back(cv::Mat1f(cv::Mat1f(1, kSymbolCount, &odds[cell][printed_class(1)]) / printed));
  }
  if (cells.size() < options.fewest_twins) return {};
  const cv::Mat1f distances = distances_between(glyphs);

  const std::optional<TwinScale> scale = scale_of(distances, seen, options);
  if (!scale) return {};
  const cv::Mat1f chances = chances_among_twins(distances, seen, *scale, options);
  std::vector<std::size_t> glaring;
  for (int digit = 0; digit < chances.rows; ++digit) {
    const float excess =
        to_nearest_twin(distances, chances, digit).value_or(scale->to_twins) - scale->to_twins;
    if (excess > options.glaring_from && patches[digit] < median(patches) - options.glare_levels)
      glaring.push_back(cells[digit]);
    cv::Mat1f row = chances.row(digit).clone();
    if (excess > options.damaged_from) cv::pow(row, 1 / options.doubt_if_damaged, row);
    ContentOdds& cell = odds[cells[digit]];
    cv::normalize(row, row, printed_chance(cell), 0, cv::NORM_L1);
    std::ranges::copy(row, &cell[printed_class(1)]);
  }
  return glaring;
}

}  // namespace lens
