#include "read/digits/page_font.hpp"

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "read/digits/symbols.hpp"
#include "vision/cells/cell_cutter.hpp"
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

void normalise(ContentOdds& odds) {
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
  for (float& chance : odds) chance /= total;
}

}  // namespace

void recognise_script_font(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                           const ScriptFontOptions& options) {
  std::array<std::vector<std::size_t>, kSymbolCount + 1> cells_of;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    for (int digit = 1; digit <= kSymbolCount; ++digit) {
      if (odds[cell][printed_class(digit)] + odds[cell][written_class(digit)] > options.same_symbol_chance)
        cells_of[digit].push_back(cell);
    }
  }
  // The page is judged as a whole, so one lucky pair of a neat writer changes nothing.
  std::vector<float> repeats;
  for (int digit = 1; digit <= kSymbolCount; ++digit) {
    const auto& cells = cells_of[digit];
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
      if (odds[cells[i]][written_class(digit)] < options.suspect_chance) continue;
      repeats.push_back(likeness(crops[cells[i]], crops[cells[(i + 1) % cells.size()]]));
    }
  }
  if (repeats.size() < options.fewest_pairs || median(repeats) < options.exact_repeat) return;
  for (ContentOdds& cell : odds) cell = as_printed(cell);
}

void tell_print_from_handwriting(const std::vector<cv::Mat>& crops, std::vector<ContentOdds>& odds,
                                 const HandwritingOptions& options) {
  if (std::ranges::none_of(
          odds, [&](const ContentOdds& cell) { return written_chance(cell) > options.clear_chance; }))
    return;
  std::vector<int> symbols;  // 0 for a cell without one
  symbols.reserve(odds.size());
  for (const ContentOdds& cell : odds) symbols.push_back(printed_symbol(as_printed(cell)));
  // To the nearest other cell that is at least so likely to be a print of the same symbol; 0 if there is
  // none.
  const auto unlikeness = [&](std::size_t cell, float least_chance) {
    float best = -1;
    for (std::size_t other = 0; other < odds.size(); ++other) {
      if (other == cell || symbols[other] != symbols[cell] || printed_chance(odds[other]) < least_chance)
        continue;
      best = std::max(best, likeness(crops[cell], crops[other]));
    }
    return best < 0 ? 0 : 1.02F - best;
  };
  std::vector<float> among_prints;
  std::vector<std::size_t> open;
  for (std::size_t cell = 0; cell < odds.size(); ++cell) {
    if (symbols[cell] == 0) continue;
    if (printed_chance(odds[cell]) > options.open_chance && written_chance(odds[cell]) > options.open_chance)
      open.push_back(cell);
    const float distance =
        printed_chance(odds[cell]) > options.clear_chance && among_prints.size() < options.most_prints
            ? unlikeness(cell, options.clear_chance)
            : 0;
    if (distance > 0) among_prints.push_back(distance);
  }
  if (among_prints.size() < options.fewest_prints) return;
  const float usual = median(among_prints);
  const auto shift = [&](std::size_t cell, float toward_print) {
    odds[cell][printed_class(symbols[cell])] *=
        std::exp(std::clamp(toward_print, -options.max_shift, options.max_shift));
    normalise(odds[cell]);
  };
  // A printed form that looks written, such as a crossed 7, is known by its twins. Any two 1s may be alike.
  for (const std::size_t cell : open) {
    const bool may_have_twin =
        symbols[cell] != 1 && printed_chance(odds[cell]) > options.possible_print_chance;
    const float distance = may_have_twin ? unlikeness(cell, options.possible_print_chance) : 0;
    if (distance > 0 && distance < options.twin_distance * usual) shift(cell, options.max_shift);
  }
  for (const std::size_t cell : open) {
    if (const float distance = unlikeness(cell, options.likely_print_chance); distance > 0)
      shift(cell, options.shift_slope * std::log(options.undecided_distance * usual / distance));
  }
}

}  // namespace lens
