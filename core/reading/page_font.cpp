#include "reading/page_font.hpp"

#include <map>
#include <numeric>
#include <opencv2/imgproc.hpp>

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

void normalise(ClassOdds& odds) {
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
  for (float& chance : odds) chance /= total;
}

}  // namespace

void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ClassOdds>& odds) {
  constexpr float kSuspect = 0.02F;  // the chance of handwriting from which a digit is looked at
  constexpr float kExactRepeat = 0.92F;
  constexpr std::size_t kEnoughPairs = 3;
  std::array<std::vector<std::size_t>, kSymbolCount + 1> cells_of;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    for (int digit = 1; digit <= kSymbolCount; ++digit) {
      if (odds[cell][printed_class(digit)] + odds[cell][written_class(digit)] > 0.8F)
        cells_of[digit].push_back(cell);
    }
  }
  // The page is judged as a whole, so one lucky pair of a neat writer changes nothing.
  std::vector<float> repeats;
  for (int digit = 1; digit <= kSymbolCount; ++digit) {
    const auto& cells = cells_of[digit];
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
      if (odds[cells[i]][written_class(digit)] < kSuspect) continue;
      repeats.push_back(likeness(crops[cells[i]], crops[cells[(i + 1) % cells.size()]]));
    }
  }
  if (repeats.size() < kEnoughPairs || median(repeats) < kExactRepeat) return;
  for (ClassOdds& cell : odds) cell = as_printed(cell);
}

void tell_print_from_handwriting(const std::vector<cv::Mat>& crops, std::vector<ClassOdds>& odds) {
  constexpr float kClear = 0.98F;
  constexpr float kMaxShift = 5;  // log of odds
  if (std::ranges::none_of(odds, [](const ClassOdds& cell) { return written_chance(cell) > kClear; })) return;
  std::map<int, std::vector<std::size_t>> clear_prints;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    for (int symbol = 1; symbol <= kSymbolCount; ++symbol) {
      if (odds[cell][printed_class(symbol)] > kClear) clear_prints[symbol].push_back(cell);
    }
  }
  // To the nearest other clear print of `symbol`; 0 if there is none.
  const auto unlikeness = [&](std::size_t cell, int symbol) {
    float best = -1;
    for (const std::size_t other : clear_prints[symbol]) {
      if (other != cell) best = std::max(best, likeness(crops[cell], crops[other]));
    }
    return best < 0 ? 0 : 1.02F - best;
  };
  std::vector<float> among_prints;
  for (const auto& [symbol, cells] : clear_prints) {
    if (cells.size() > 1) among_prints.push_back(unlikeness(cells[0], symbol));
  }
  if (among_prints.size() < 3) return;
  const float usual = median(among_prints);
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    const ClassOdds either = as_printed(odds[cell]);
    const auto symbol = static_cast<int>(std::ranges::max_element(either) - either.begin());
    if (symbol == kBlankClass || symbol == kNotesClass || printed_chance(odds[cell]) < 1e-4F ||
        written_chance(odds[cell]) < 1e-3F)
      continue;
    const float distance = unlikeness(cell, symbol);
    if (distance == 0) continue;
    // At about twice the usual distance, it is as likely to be either.
    const float toward_print =
        std::exp(std::clamp(6 * std::log(2.2F * usual / distance), -kMaxShift, kMaxShift));
    odds[cell][printed_class(symbol)] *= toward_print;
    normalise(odds[cell]);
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
    if (top > kBeyondDoubt || printed_chance(first[cell]) < 0.5F) continue;
    std::map<int, float> unlikeness;  // by class: to the nearest clear digit of it
    for (std::size_t other = 0; other < odds.size(); ++other) {
      for (int digit = 1; digit <= kSymbolCount && other != cell; ++digit) {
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
    normalise(odds[cell]);
  }
}

}  // namespace lens
