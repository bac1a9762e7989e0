// How many cells with pencil notes are read as written, on synthetic paper.

#include <fmt/format.h>

#include <deque>

#include "benchmarks.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"
#include "support/kinds.hpp"
#include "synth/random_photo.hpp"

namespace lens::bench {
namespace {

// Cells with notes, those read as written, those taken for an entry, and bare cells that are given notes.
using NoteCounts = cv::Vec4i;

// Sharp is a severity under 0.15, and close is from 40 px a cell.
constexpr std::array<std::string_view, 3> kViews = {"Close and sharp", "Close", "Far"};

struct NotedPage {
  int view = 0;  // an index into kViews
  NoteCounts counts;
};

// One to four digits in a quarter of the empty cells, the right one among them.
std::map<int, ValueSet> notes_for(const test::Sample& puzzle, synth::Dice& dice) {
  std::map<int, ValueSet> notes;
  for (int cell = 0; cell < std::ssize(puzzle.solution); ++cell) {
    if (puzzle.content.givens[cell] != 0 || !dice.chance(0.25F)) continue;
    notes[cell] = just(puzzle.solution[cell]);
    for (int more = 1 + dice.below(3); more > 0; --more) notes[cell] |= just(1 + dice.below(9));
  }
  return notes;
}

NotedPage read_noted_page(int seed, const std::vector<std::filesystem::path>& fonts, OfflineRunner& runner) {
  constexpr float kCloseCellPx = 40;
  constexpr float kSharpSeverity = 0.15F;
  synth::Dice dice(8'000'000'000ULL + seed);  // far from the training pages' seeds
  test::Sample puzzle = test::sample_of("classic", seed);
  const std::map<int, ValueSet> notes = notes_for(puzzle, dice);
  for (const auto& entry : notes) {
    puzzle.content.noted.push_back(entry.first);
    for_each_value(entry.second,
                   [&](int value) { puzzle.content.notes[entry.first] += std::to_string(value); });
  }
  Typeface typeface(fonts[dice.below(fonts.size())]);
  const synth::PageStyle style = synth::random_style(puzzle.content.layout, dice);
  const float severity = dice.between(0, 0.5F);
  const synth::Photo photo = synth::random_photo(puzzle.content, style, typeface, severity, dice);
  NotedPage page{photo.pose.cell_px < kCloseCellPx ? 2 : static_cast<int>(severity >= kSharpSeverity)};
  for (const GridView& grid : runner.scan({.grey = photo.pixels, .still = true}).grids) {
    if (grid.status() != Status::kSolved) continue;
    const auto& entries = grid.reading->entries;
    for (int cell = 0; cell < std::ssize(entries.notes); ++cell) {
      const auto written = notes.find(cell);
      if (written == notes.end()) {
        page.counts[3] += static_cast<int>(entries.notes[cell] != 0);
      } else {
        page.counts += NoteCounts(1, static_cast<int>(entries.notes[cell] == written->second),
                                  static_cast<int>(entries.values[cell] != 0), 0);
      }
    }
  }
  return page;
}

}  // namespace

void measure_pencil_notes(const std::filesystem::path& font_list, int pages, int first_seed) {
  const std::vector<std::filesystem::path> fonts = synth::read_font_list(font_list);
  std::deque<OfflineRunner> runners(cv::getNumberOfCPUs());
  std::array<NoteCounts, kViews.size()> totals;
  work_in_order(
      pages, runners.size(),
      [&](std::size_t thread, std::size_t index) {
        return read_noted_page(first_seed + static_cast<int>(index), fonts, runners[thread]);
      },
      [&](std::size_t /*index*/, const NotedPage& page) { totals[page.view] += page.counts; });
  fmt::print("| View | With notes | Read as written | Taken for an entry | Bare, and given notes |\n");
  for (std::size_t row = 0; row < kViews.size(); ++row) {
    const NoteCounts& counts = totals[row];
    fmt::print("| {} | {} | {:.1f}% | {} | {} |\n", kViews[row], counts[0],
               100.0 * counts[1] / std::max(counts[0], 1), counts[2], counts[3]);
  }
}

}  // namespace lens::bench
