#include <fmt/format.h>

#include "benchmarks.hpp"
#include "labels.hpp"
#include "media/picture_file.hpp"
#include "pipeline/page_evidence.hpp"
#include "read/digits/symbols.hpp"
#include "runtime/offline_runner.hpp"

namespace lens::bench {
namespace {

struct EntryTally {
  int entries = 0;
  int by_sight = 0;  // the likeliest reading of the cell, which knows nothing of the solution
  int read = 0;
  int illegible = 0;
  int phantoms = 0;
  int mistakes = 0;
  int found = 0;
  int false_alarms = 0;

  void add(const PageReading& reading, const Label& label) {
    const std::string text = entries_text(reading);
    for (int cell = 0; cell < std::ssize(text); ++cell) {
      const char truth = label.entries == "-" ? '.' : label.entries[cell];
      const bool is_wrong = truth != '.' && truth != label.solution[cell];
      const bool flagged = std::ranges::binary_search(reading.entries.mistakes, cell);
      mistakes += static_cast<int>(is_wrong);
      (is_wrong ? found : false_alarms) += static_cast<int>(flagged);
      phantoms += static_cast<int>(truth == '.' && reading.entries.values[cell] != 0);
      if (truth == '.') continue;
      const std::vector<float> odds =
          entry_odds(odds_of(reading.seen.of(cell), cell, reading.digits), reading.layout());
      ++entries;
      by_sight += static_cast<int>(
          symbol_of(static_cast<int>(std::ranges::max_element(odds) - odds.begin())) == truth);
      read += static_cast<int>(text[cell] == truth);
      illegible += static_cast<int>(text[cell] == '?');
    }
  }
};

}  // namespace

void measure_handwriting(const std::filesystem::path& data) {
  fmt::print(
      "| Set | Entries | By sight alone | Read | Illegible | Phantoms | Mistakes found | False alarms |\n");
  OfflineRunner runner;
  for (const std::string_view set : {"pen", "mistakes", "screens", "pencil", "filled"}) {
    EntryTally tally;
    for (const auto& [file, labels] : read_labels(data / "photos" / set)) {
      for (const GridView& grid : runner.scan(load_picture(file)).grids) {
        if (grid.status() != Status::kSolved) continue;
        const auto label =
            std::ranges::find(labels, to_text(grid.reading->verdict.solution), &Label::solution);
        if (label != labels.end() && label->role == "main") tally.add(*grid.reading, *label);
      }
    }
    const double percent = 100.0 / std::max(tally.entries, 1);
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {} | {} | {} of {} | {} |\n", set, tally.entries,
               tally.by_sight * percent, tally.read * percent, tally.illegible, tally.phantoms, tally.found,
               tally.mistakes, tally.false_alarms);
  }
}

}  // namespace lens::bench
