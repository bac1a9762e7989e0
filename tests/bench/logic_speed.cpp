#include <fmt/format.h>

#include <thread>

#include <algorithm>
#include <ctime>
#include <numeric>

#include "benchmarks.hpp"
#include "coach/coach.hpp"
#include "formats/any_text.hpp"
#include "formats/puzzle_text.hpp"
#include "media/files.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "support/process.hpp"
#include "support/step_checker.hpp"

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

  [[nodiscard]] double total() const { return std::accumulate(times_.begin(), times_.end(), 0.0); }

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
void follow_hints(const Layout& layout, const Board& givens, CpuTimes& times) {
  const Board solution = Solver(layout).solve(givens).solution;
  for (Board board = givens; board != solution;) {
    const std::vector<Step> hint = times.measure([&] { return next_hint(layout, givens, board); });
    if (hint.empty()) throw std::runtime_error(fmt::format("no hint for {}", to_text(board)));
    const Candidate placed = *hint.back().placement;
    if (solution[placed.cell] != placed.value)
      throw std::runtime_error(fmt::format("a wrong hint for {}", to_text(board)));
    board[placed.cell] = placed.value;
  }
}

// How long the first hint goes on after it is asked to stop.
double milliseconds_to_stop(const Puzzle& puzzle) {
  std::jthread coach(
      [&](const std::stop_token& stop) { next_hint(puzzle.layout, puzzle.givens, puzzle.givens, stop); });
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  const auto asked = std::chrono::steady_clock::now();
  coach.request_stop();
  coach.join();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - asked).count();
}

// QQWing's time on every tenth of the hardest puzzles, which carries a comparison to any machine.
double yardstick_seconds(const std::filesystem::path& data) {
  const test::ScratchFolder folder;
  const std::vector<ParsedPuzzle> hardest = parse_puzzles(read_file(data / "puzzles/hardest.txt"));
  std::string tenth;
  for (std::size_t index = 0; index < hardest.size(); index += 10)
    tenth += to_text(hardest[index].puzzle.givens) + '\n';
  write_file(folder / "puzzles", tenth);
  return test::Process({"qqwing", "--solve", "--count-solutions", "--one-line"}, folder / "puzzles")
      .wait()
      .cpu_seconds;
}

}  // namespace

void measure_hint_speed(const std::filesystem::path& data) {
  for (const auto& [file, most] : {std::pair{"rated.txt", 2000U}, {"hardest.txt", 100U}}) {
    std::vector<ParsedPuzzle> puzzles = parse_puzzles(read_file(data / "puzzles" / file));
    puzzles.resize(std::min<std::size_t>(puzzles.size(), most));
    CpuTimes times;
    for (const ParsedPuzzle& puzzle : puzzles) follow_hints(Layout(), puzzle.puzzle.givens, times);
    fmt::print("Hints for {} puzzles of {}: {}\n", puzzles.size(), file, times.summary());
  }
}

void measure_links(const std::filesystem::path& data) {
  CpuTimes solving;
  CpuTimes hints;
  int without_trial = 0;
  double slowest_stop = 0;
  int steps = 0;
  int unconfirmed = 0;
  for (const ParsedPuzzle& parsed : parse_any_text(read_file(data / "links/fpuzzles/links.txt"))) {
    const Puzzle& puzzle = parsed.puzzle;
    const SolveResult result = solving.measure([&] { return Solver(puzzle.layout).solve(puzzle.givens); });
    if (result.count != SolutionCount::kOne || !obeys(puzzle.layout, result.solution))
      throw std::runtime_error(fmt::format("\"{}\" was not solved", parsed.heading.title));
    follow_hints(puzzle.layout, puzzle.givens, hints);
    slowest_stop = std::max(slowest_stop, milliseconds_to_stop(puzzle));
    const std::vector<Step> path = explain(puzzle.layout, puzzle.givens).steps;
    without_trial += std::ranges::none_of(path, &Step::is_trial);
    test::StepChecker checker(puzzle.layout, puzzle.givens, puzzle.givens);
    for (const Step& step : path) {
      ++steps;
      if (const std::string fault = checker.fault_in(step); !fault.empty()) {
        ++unconfirmed;
        fmt::print("  {}: {}: {}\n", step.technique, fault, step.reasoning);
      }
      checker.apply(step);
    }
  }
  fmt::print("A hint stops within {:.0f} ms\n", slowest_stop);
  const double yardstick = yardstick_seconds(data);
  fmt::print(
      "Links, solving: {:.1f} s, {:.2f} yardsticks of {:.1f} s; {}\n  hints: {}\n  {} need no trial; {} of "
      "{} steps are not confirmed\n",
      solving.total() / 1000, solving.total() / 1000 / yardstick, yardstick, solving.summary(),
      hints.summary(), without_trial, unconfirmed, steps);
}

void measure_variant_solving() {
  const Layout classic;
  Layout diagonal = classic;
  diagonal.add(kinds::diagonal().when_named());
  const std::pair<const char*, std::function<GeneratedPuzzle(std::uint32_t)>> generators[] = {
      {"diagonal", [&](auto seed) { return generate_puzzle(diagonal, seed, 0); }},
      {"jigsaw", [&](auto seed) { return generate_puzzle(generate_jigsaw(classic, seed), seed, 0); }},
      {"killer, cages of up to 4", [&](auto seed) { return generate_killer(classic, seed, 4); }},
      {"killer, cages of up to 6", [&](auto seed) { return generate_killer(classic, seed, 6); }},
      {"16x16", [&](auto seed) { return generate_puzzle(Layout{Shape::with_boxes(4, 4)}, seed, 0); }}};
  for (const auto& [name, generate] : generators) {
    CpuTimes solving;
    CpuTimes hints;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
      const GeneratedPuzzle made = generate(seed);
      const Layout layout = made.layout;
      const SolveResult result = solving.measure([&] { return Solver(layout).solve(made.givens); });
      if (result.solution != made.solution) throw std::runtime_error("a generated puzzle was not solved");
      follow_hints(layout, made.givens, hints);
    }
    fmt::print("{}\n  solving: {}\n  hints: {}\n", name, solving.summary(), hints.summary());
  }
}

}  // namespace lens::bench
