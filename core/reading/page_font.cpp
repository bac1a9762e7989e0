#include "reading/page_font.hpp"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "reading/evidence.hpp"
#include "vision/cell_cutter.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// The correlation of two crops' middles, at the best of a few shifts.
float likeness(const cv::Mat& a, const cv::Mat& b) {
  const auto middle = [](int rim) { return cv::Rect(rim, rim, kCropPx - 2 * rim, kCropPx - 2 * rim); };
  cv::Mat scores;
  cv::matchTemplate(a(middle(3)), b(middle(5)), scores, cv::TM_CCOEFF_NORMED);
  double best = 0;
  cv::minMaxLoc(scores, nullptr, &best);
  return static_cast<float>(best);
}

}  // namespace

void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ClassOdds>& odds) {
  constexpr float kSuspect = 0.02F;  // the chance of handwriting from which a digit is looked at
  constexpr float kExactRepeat = 0.92F;
  constexpr std::size_t kEnoughPairs = 3;
  std::array<std::vector<std::size_t>, kDigitCount + 1> cells_of;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    for (int digit = 1; digit <= kDigitCount; ++digit) {
      if (odds[cell][printed_class(digit)] + odds[cell][written_class(digit)] > 0.8F)
        cells_of[digit].push_back(cell);
    }
  }
  // The page is judged as a whole, so one lucky pair of a neat writer changes nothing.
  std::vector<float> repeats;
  for (int digit = 1; digit <= kDigitCount; ++digit) {
    const auto& cells = cells_of[digit];
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
      if (odds[cells[i]][written_class(digit)] < kSuspect) continue;
      repeats.push_back(likeness(crops[cells[i]], crops[cells[(i + 1) % cells.size()]]));
    }
  }
  if (repeats.size() < kEnoughPairs || median(repeats) < kExactRepeat) return;
  for (ClassOdds& cell : odds) {
    for (int digit = 1; digit <= kDigitCount; ++digit) {
      cell[printed_class(digit)] += std::exchange(cell[written_class(digit)], 0.0F);
    }
  }
}

void compare_with_clear_digits(const std::vector<cv::Mat>& crops, std::vector<ClassOdds>& odds) {
  constexpr float kClear = 0.99F;
  constexpr float kBeyondDoubt = 0.99995F;
  constexpr float kNegligible = 1e-5F;
  constexpr float kSameGlyph = 0.12F;  // unlikeness
  constexpr float kMaxFactor = 100;
  const std::vector<ClassOdds> first = odds;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    const float top = std::ranges::max(first[cell]);
    if (top > kBeyondDoubt || given_odds(first[cell])[0] > 0.5F) continue;
    std::map<int, float> unlikeness;  // by class: to the nearest clear digit of it
    for (std::size_t other = 0; other < odds.size(); ++other) {
      for (int digit = 1; digit <= kDigitCount && other != cell; ++digit) {
        const int kind = printed_class(digit);
        if (first[other][kind] < kClear || first[cell][kind] < kNegligible) continue;
        float& nearest = unlikeness.try_emplace(kind, 1).first->second;
        nearest = std::min(nearest, 1.01F - likeness(crops[cell], crops[other]));
      }
    }
    float least = 1;
    for (const auto& [kind, value] : unlikeness) least = std::min(least, value);
    if (least > kSameGlyph) continue;
    for (const auto& [kind, value] : unlikeness)
      odds[cell][kind] /= std::min(std::pow(value / least, 3.0F), kMaxFactor);
    const float total = std::accumulate(odds[cell].begin(), odds[cell].end(), 0.0F);
    for (float& chance : odds[cell]) chance /= total;
  }
}

}  // namespace lens
