#include <fmt/format.h>

#include <set>

#include "base/stopwatch.hpp"
#include "benchmarks.hpp"
#include "classic_baseline.hpp"
#include "labels.hpp"
#include "media/picture_file.hpp"
#include "pipeline/grid_parts.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"

namespace lens::bench {
namespace {

// The baseline's training cells: those of the newspaper photos whose grid it finds the right way up.
LabelledCells newspaper_cells(const std::filesystem::path& folder) {
  LabelledCells training;
  for (const auto& [file, labels] : read_labels(folder)) {
    const std::optional<cv::Mat> cells = ClassicBaseline::cut_cells(load_picture(file).grey);
    if (!cells) continue;
    const Board givens = test::board_of(labels[0].givens);
    int matching = 0;
    for (int cell = 0; cell < 81; ++cell)
      matching += static_cast<int>((cv::countNonZero(cells->row(cell)) > 0) == (givens[cell] != 0));
    if (matching < 80) continue;
    training.cells.push_back(*cells);
    training.labels.insert(training.labels.end(), givens.begin(), givens.end());
  }
  return training;
}

struct Score {
  int solved = 0;
  int wrong = 0;
  double ms = 0;

  void add(const std::set<std::string>& answers, const std::vector<Label>& labels) {
    for (const std::string& answer : answers) {
      const auto label = std::ranges::find(labels, answer, &Label::solution);
      if (label == labels.end()) ++wrong;
    }
    for (const Label& label : labels)
      solved += static_cast<int>(label.role == "main" && answers.contains(label.solution));
  }
};

// A samurai is labelled as its five grids.
std::set<std::string> answers_of(const std::vector<GridView>& grids) {
  std::set<std::string> answers;
  const auto add = [&](const GridView& grid) {
    answers.insert(to_text(grid.reading->verdict.solution, grid.reading->layout().alphabet));
  };
  for (const GridView& grid : grids) {
    if (grid.status() != Status::kSolved) continue;
    if (grid.lines.mesh.parts().empty()) add(grid);
    for (const cv::Point origin : grid.lines.mesh.parts()) add(part_of_joined(grid, origin));
  }
  return answers;
}

void compare_on(const std::filesystem::path& folder, const ClassicBaseline& baseline) {
  const LabelsByPhoto photos = read_labels(folder);
  OfflineRunner runner;
  Score ours;
  Score classic;
  long puzzles = 0;
  for (const auto& [file, labels] : photos) {
    puzzles += std::ranges::count(labels, "main", &Label::role);
    Stopwatch stopwatch;
    const Frame frame = load_picture(file);
    const double decoding_ms = stopwatch.lap_ms();
    const std::set<std::string> answers = answers_of(runner.scan(frame).grids);
    ours.ms += decoding_ms + stopwatch.lap_ms();
    ours.add(answers, labels);
    const std::optional<Board> answer = baseline.solve(frame.grey);
    classic.ms += decoding_ms + stopwatch.lap_ms();
    if (answer) classic.add({to_text(*answer)}, labels);
  }
  const auto count = static_cast<double>(photos.size());
  fmt::print("| {} | {} | {} | {} | {:.0f} | {} | {} | {:.0f} |\n", folder.filename().string(), puzzles,
             ours.solved, ours.wrong, ours.ms / count, classic.solved, classic.wrong, classic.ms / count);
}

}  // namespace

void measure_accuracy(const std::filesystem::path& data) {
  const auto [training, held_out] = one_book_split();
  const Board read = ClassicBaseline(training.cells, training.labels).classify(held_out.cells);
  int right = 0;
  for (std::size_t cell = 0; cell < read.size(); ++cell)
    right += static_cast<int>(read[cell] == held_out.labels[cell]);
  fmt::print("Baseline on one book: {} of {} held-out cells, after training on {}\n", right, read.size(),
             training.labels.size());

  const LabelledCells newspaper = newspaper_cells(data / "photos/newspaper");
  fmt::print("Baseline for the photos: trained on {} newspaper cells\n", newspaper.labels.size());
  const ClassicBaseline baseline(newspaper.cells, newspaper.labels);
  fmt::print("| Set | Puzzles | Solved | Wrong | ms | Baseline solved | Baseline wrong | Baseline ms |\n");
  for (const auto& folder :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator(data / "photos"), {}))
    compare_on(folder, baseline);
}

}  // namespace lens::bench
