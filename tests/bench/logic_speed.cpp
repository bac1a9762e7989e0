#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "benchmarks.hpp"
#include "coach/coach.hpp"
#include "formats/puzzle_text.hpp"
#include "media/files.hpp"
#include "solve/generator.hpp"

namespace lens::bench {
namespace {

// Milliseconds of CPU.
class CpuTimes {
 public:
  template <typename Work>
  auto measure(Work work) {
    const std::clock_t start = std::clock();
    auto result = work();
    times_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    return result;
  }

  std::string summary() {
    std::ranges::sort(times_);
    return fmt::format("median {:.2f} ms, 99th percentile {:.1f} ms, most {:.1f} ms of {}",
                       times_[times_.size() / 2], times_[times_.size() * 99 / 100], times_.back(),
                       times_.size());
  }

 private:
  std::vector<double> times_;
};

// Follows the hints to the end, as a player would: each starts from the placed digits alone.
void follow_hints(const Rules& rules, const Board& givens, CpuTimes& times) {
  const Board solution = Solver(rules).solve(givens).solution;
  for (Board board = givens; board != solution;) {
    const std::vector<Step> hint = times.measure([&] { return next_hint(rules, givens, board); });
    if (hint.empty()) throw std::runtime_error(fmt::format("no hint for {}", to_text(board)));
    const Candidate placed = *hint.back().placement;
    if (solution[placed.cell] != placed.value)
      throw std::runtime_error(fmt::format("a wrong hint for {}", to_text(board)));
    board[placed.cell] = placed.value;
  }
}

Killer without_spare_givens(const Layout& layout, std::uint32_t seed) {
  return {layout, generate_puzzle(Solver(Rules(layout)), seed, 0)};
}

}  // namespace

void measure_hint_speed(const std::filesystem::path& data) {
  for (const auto& [file, most] : {std::pair{"rated.txt", 2000U}, {"hardest.txt", 100U}}) {
    std::vector<ParsedPuzzle> puzzles = parse_puzzles(read_file(data / "puzzles" / file));
    puzzles.resize(std::min<std::size_t>(puzzles.size(), most));
    CpuTimes times;
    for (const ParsedPuzzle& puzzle : puzzles) follow_hints(Rules::classic(), puzzle.givens, times);
    fmt::print("Hints for {} puzzles of {}: {}\n", puzzles.size(), file, times.summary());
  }
}

void measure_variant_solving() {
  const Layout& classic = Rules::classic();
  Layout diagonal = classic;
  diagonal.diagonals = true;
  const std::pair<const char*, std::function<Killer(std::uint32_t)>> kinds[] = {
      {"diagonal", [&](auto seed) { return without_spare_givens(diagonal, seed); }},
      {"jigsaw", [&](auto seed) { return without_spare_givens(generate_jigsaw(classic, seed), seed); }},
      {"killer, cages of up to 4", [&](auto seed) { return generate_killer(classic, seed, 4); }},
      {"killer, cages of up to 6", [&](auto seed) { return generate_killer(classic, seed, 6); }},
      {"16x16", [&](auto seed) { return without_spare_givens(Layout::with_boxes(4, 4), seed); }}};
  for (const auto& [name, generate] : kinds) {
    CpuTimes solving;
    CpuTimes hints;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      const Killer made = generate(seed);
      const Rules rules(made.layout);
      const SolveResult result = solving.measure([&] { return Solver(rules).solve(made.puzzle.givens); });
      if (result.solution != made.puzzle.solution)
        throw std::runtime_error("a generated puzzle was not solved");
      follow_hints(rules, made.puzzle.givens, hints);
    }
    fmt::print("{}\n  solving: {}\n  hints: {}\n", name, solving.summary(), hints.summary());
  }
}

}  // namespace lens::bench
