#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "benchmarks.hpp"
#include "formats/puzzle_text.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"
#include "vision/statistics.hpp"

namespace lens::bench {
namespace {

nlohmann::json run_window(std::vector<std::string> arguments) {
  const test::Finished run = test::run_lens(std::move(arguments));
  if (run.status != 0) throw std::runtime_error("the window failed: " + run.err);
  return nlohmann::json::parse(run.out);
}

}  // namespace

void measure_solver_speed(const std::filesystem::path& data) {
  const test::ScratchFolder folder;
  std::string puzzles;
  for (const ParsedPuzzle& parsed : parse_puzzles(read_file(data / "puzzles/hardest.txt")))
    puzzles += to_text(parsed.puzzle.givens) + '\n';
  write_file(folder / "puzzles", puzzles);
  const test::Finished ours = test::run_lens({"solve", "--json"}, folder / "puzzles");
  const test::Finished theirs =
      test::Process({"qqwing", "--solve", "--count-solutions", "--one-line"}, folder / "puzzles").wait();

  std::istringstream lines(ours.out);
  std::size_t place = 0;
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    place = theirs.out.find(nlohmann::json::parse(line).at("solution").get<std::string>(), place);
    if (place == std::string::npos) throw std::runtime_error("QQWing disagrees with " + line);
  }
  fmt::print(
      "Solver, {} hardest puzzles, start-up included: {:.2f} s of CPU; QQWing {:.1f} s, {:.0f} times as "
      "long\n",
      count, ours.cpu_seconds, theirs.cpu_seconds, theirs.cpu_seconds / ours.cpu_seconds);
}

void measure_start_up() {
  constexpr int kRuns = 21;
  const test::ScratchFolder folder;
  write_file(folder / "photo.jpg", encode_picture(synth::DemoScene().render(3), "photo.jpg"));
  const std::vector<std::vector<std::string>> commands = {
      {"--version"},
      {"solve", to_text(synth::make_puzzle_page(1).puzzle.givens)},
      {"scan", folder / "photo.jpg"}};
  for (const std::vector<std::string>& command : commands) {
    std::vector<float> seconds;
    for (int run = 0; run < kRuns; ++run) {
      const test::Finished finished = test::run_lens(command);
      if (finished.status != 0) throw std::runtime_error(command[0] + " failed: " + finished.err);
      seconds.push_back(static_cast<float>(finished.cpu_seconds));
    }
    fmt::print("{}: {:.3f} s of CPU, the median of {} runs\n", command[0], quantile(seconds, 0.5F), kRuns);
  }
}

void measure_window(const std::filesystem::path& data) {
  const test::ScratchFolder folder;
  const std::string sweep = data / "clips/sweep.mp4";
  fmt::print("Window on sweep: {}\n", run_window({sweep, "--benchmark", "20"}).dump());
  fmt::print("Window on sweep, recording: {}\n",
             run_window({sweep, "--benchmark", "20", "--record", folder / "recording.mp4"}).dump());
  fmt::print("Window on swap: {}\n", run_window({data / "clips/swap.mp4", "--benchmark", "4"}).dump());

  {
    const test::Process other_work({"sh", "-c", "while :; do :; done"});
    const nlohmann::json run =
        run_window({"--demo", "--benchmark", "20", "--record", folder / "beside other work.mp4"});
    fmt::print("Demo, recording while a core is busy: {:.1f}% of the frames kept, {}\n",
               100 * run["frames_recorded"].get<double>() / run["frames_captured"].get<double>(), run.dump());
  }

  write_file(folder / "still.png", encode_picture(synth::DemoScene().render(3), "still.png"));
  const nlohmann::json brief = run_window({folder / "still.png", "--benchmark", "2"});
  const nlohmann::json longer = run_window({folder / "still.png", "--benchmark", "12"});
  fmt::print("Window on a still, per 10 s more: {} redraws, {:.2f} s of CPU\n",
             longer["redraws"].get<int>() - brief["redraws"].get<int>(),
             longer["cpu_seconds"].get<double>() - brief["cpu_seconds"].get<double>());
}

}  // namespace lens::bench
