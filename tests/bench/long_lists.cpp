#include <fmt/format.h>
#include <algorithm>

#include "base/stopwatch.hpp"
#include "benchmarks.hpp"
#include "library/library.hpp"
#include "media/files.hpp"
#include "solve/generator.hpp"
#include "support/process.hpp"

namespace lens::bench {

void measure_long_lists() {
  constexpr int kKept = 10'000;
  constexpr int kRowsInView = 12;
  const test::ScratchFolder folder;
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 1, 30);
  {
    Library library(folder / "library.sqlite");
    const std::string picture(40'000, 'x');
    for (int index = 0; index < kKept; ++index)
      library.save({}, {.stated = {puzzle}, .puzzle = puzzle, .solution = puzzle.solution},
                   {std::to_string(index), as_read_key({puzzle}) + std::to_string(index)}, picture);
  }
  Stopwatch stopwatch;
  Library library(folder / "library.sqlite");
  const std::vector<PuzzleId> ids = library.ids();
  for (int row = 0; row < kRowsInView; ++row) {
    if (!library.load(ids.at(row)) || library.picture(ids[row]).empty())
      throw std::runtime_error("a puzzle is lost");
  }
  const double listing_ms = stopwatch.lap_ms();
  const LibraryEntry entry = library.load(library.find({"5000"}).value()).value();
  library.save({entry.id, entry.first_seen}, entry.saved, {});
  fmt::print("Library of {}: {:.1f} ms to open and list, {:.1f} ms to find and save one\n", ids.size(),
             listing_ms, stopwatch.lap_ms());

  for (const int count : {10'000, 100'000}) {
    std::string lines;
    for (int index = 0; index < count; ++index) lines += to_text(puzzle.givens) + '\n';
    write_file(folder / "puzzles.txt", lines);
    const test::Finished run =
        test::Process({"time", "--format=%M", test::program(), "solve", "--json", folder / "puzzles.txt"})
            .wait();
    if (std::ranges::count(run.out, '\n') != count) throw std::runtime_error("solve failed: " + run.err);
    fmt::print("solve on {} puzzles: {} MB\n", count, std::stoi(run.err) / 1024);
  }
}

}  // namespace lens::bench
