#include "pipeline/entries.hpp"

#include "pipeline/page_judge.hpp"
#include "read/digits/symbols.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

constexpr float kWrittenAbove = 0.5F;
constexpr float kPlainlyWritten = 0.99F;
// How many times likelier than the right digit another must look. Below the first it is a tie, which the
// solution settles; from the second on it is a mistake; in between it is illegible. Far fewer
// entries are wrong than right, so calling one wrong takes strong evidence.
constexpr float kTieBelow = 4;
constexpr float kMistakeFrom = 80;

// The value that was written, or 0 if it cannot be told. `right` is 0 while there is no solution.
int legible_entry(const std::vector<float>& odds, int right) {
  const auto best = static_cast<int>(std::max_element(odds.begin() + 1, odds.end()) - odds.begin());
  const float written = 1 - odds[0];
  if (right == 0) return odds[best] > 0.8F * written ? best : 0;
  if (odds[best] < kTieBelow * odds[right]) return odds[right] > 0.2F * written ? right : 0;
  // Nobody is told off for a mark that may not be an entry at all.
  return odds[best] > kMistakeFrom * odds[right] && odds[best] > 0.5F * written && written > 0.9F ? best : 0;
}

float ink_of(const CellReading& cell) {
  return static_cast<float>(cv::norm(cell.colours.ink - cell.colours.paper) /
                            (cv::norm(cell.colours.paper) + 50));
}

// What an eraser leaves is far fainter than the player's other digits.
float faintest_entry(const PageReading& reading) {
  std::vector<float> inks;
  for (const CellReading& cell : reading.cells) {
    if (written_chance(cell.content.odds()) > kPlainlyWritten) inks.push_back(ink_of(cell));
  }
  return 0.35F * median(inks);
}

void read_as_written(PageReading& reading) {
  const float faintest = faintest_entry(reading);
  reading.entries.assign(reading.cells.size(), 0);
  reading.illegible.clear();
  reading.inked.clear();
  int clear_entries = 0;
  for (int cell = 0; cell < std::ssize(reading.cells); ++cell) {
    const ContentOdds odds = odds_of(reading, cell);
    const float written = written_chance(odds);
    if (printed_chance(odds) + written > kWrittenAbove) reading.inked.push_back(cell);
    if (reading.verdict.givens[cell] != 0 || written < kWrittenAbove) continue;
    if (written < kPlainlyWritten && ink_of(reading.cells[cell]) < faintest) continue;
    const std::vector<float> values = entry_odds(odds, *reading.rules);
    const int entry = legible_entry(values, reading.solved() ? reading.verdict.solution[cell] : 0);
    reading.entries[cell] = entry;
    if (entry == 0 && written > 0.75F) reading.illegible.push_back(cell);
    if (entry != 0 && values[entry] > 0.95F) ++clear_entries;
  }
  // On a page that nobody has written on, a doubtful mark is a smudge.
  if (clear_entries > 0) return;
  std::ranges::fill(reading.entries, 0);
  reading.illegible.clear();
}

}  // namespace

void read_entries(PageReading& reading) {
  read_as_written(reading);
  reading.entries_as_read = reading.entries;
  for (const auto& [cell, entry] : reading.corrections.entries) {
    if (reading.verdict.givens[cell] != 0) continue;
    reading.entries[cell] = entry;
    std::erase(reading.illegible, cell);
  }
  reading.mistakes.clear();
  for (int cell = 0; reading.solved() && cell < std::ssize(reading.entries); ++cell) {
    const int entry = reading.entries[cell];
    if (entry != 0 && entry != reading.verdict.solution[cell]) reading.mistakes.push_back(cell);
  }
}

}  // namespace lens
