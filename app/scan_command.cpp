#include <fmt/format.h>

#include <set>

#include "commands.hpp"
#include "grid_report.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "overlay/compose.hpp"
#include "overlay/cpu_painter.hpp"
#include "progress.hpp"
#include "runtime/learned_store.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/ordered_work.hpp"

namespace lens::app {
namespace {

namespace fs = std::filesystem;

struct Input {
  fs::path file;
  std::string error;  // of a folder that gave no files
};

struct Outcome {
  std::string report;
  std::string error;
  bool solved = false;
  std::vector<std::pair<fs::path, std::string>> pictures;  // wanted name and encoded bytes
};

void add_folder(const fs::path& folder, std::vector<Input>& inputs) {
  std::error_code error;
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    std::error_code ignored;
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (hidden || entry.is_directory(ignored)) continue;
    if (has_picture_extension(entry) || is_picture(entry)) files.insert(entry);
  }
  if (files.empty())
    inputs.push_back({folder, error ? "cannot list it: " + error.message() : "no pictures in this folder"});
  for (const fs::path& file : files) inputs.push_back({file});
}

std::vector<Input> list_inputs(const std::vector<std::string>& paths) {
  std::vector<Input> inputs;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      add_folder(path, inputs);
    } else {
      inputs.push_back({path});
    }
  }
  return inputs;
}

std::string report_of(const fs::path& file, const Snapshot& snapshot, const ScanArguments& arguments) {
  if (arguments.json) {
    const cv::Mat& picture = snapshot.frame.grey;
    return json_line({{"source", file.string()},
                      {"width", picture.cols},
                      {"height", picture.rows},
                      {"grids", grids_json(snapshot, {.links = arguments.links})}});
  }
  if (snapshot.grids.empty()) return file.string() + ": no sudoku found\n";
  std::string text;
  for (std::size_t index = 0; index < snapshot.grids.size(); ++index) {
    const std::string which = snapshot.grids.size() > 1 ? fmt::format(", grid {}", index + 1) : "";
    const GridView& grid = snapshot.grids[index];
    text += fmt::format("{}{}: {}{}{}", file.string(), which, grid_text(grid, arguments.disclosure),
                        rating_text(grid), arguments.links ? links_text(grid) : "");
  }
  return text;
}

// One per thread.
class Scanner {
 public:
  Scanner(const ScanArguments& arguments, std::shared_ptr<const LearnedCells> learned)
      : arguments_(arguments) {
    runner_.set_learned(std::move(learned));
  }

  Outcome scan(const Input& input) try {
    if (!input.error.empty()) return {.error = input.error};
    const bool debug = !arguments_.debug_folder.empty();
    const Snapshot snapshot = runner_.scan(load_picture(input.file), {debug, debug, debug});
    Outcome outcome{.report = report_of(input.file, snapshot, arguments_),
                    .solved = has_solved_grid(snapshot)};
    const auto add_picture = [&](const fs::path& name, LayerSet layers) {
      const DrawList list = compose(snapshot, {.layers = layers, .disclosure = arguments_.disclosure});
      outcome.pictures.emplace_back(name, encode_picture(painter_.paint(snapshot.frame.colour, list), name));
    };
    if (!arguments_.out_folder.empty()) {
      fs::path name = input.file.filename();
      const std::string extension = cv::toLowerCase(name.extension().string());
      if (extension != ".jpg" && extension != ".jpeg" && extension != ".png") name.replace_extension(".png");
      add_picture(arguments_.out_folder / name, {});
    }
    for (const LayerInfo& stage : kLayers) {
      if (!debug || stage.layer == Layer::kStats) continue;
      const fs::path name = fmt::format("{}-{}-{}.jpg", input.file.stem().string(), stage.key, stage.name);
      add_picture(arguments_.debug_folder / name, LayerSet::from_names({std::string(stage.name)}));
    }
    return outcome;
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }

 private:
  const ScanArguments& arguments_;
  OfflineRunner runner_;
  CpuPainter painter_;
};

// Names are chosen here, in input order, so that no file is replaced and reruns name alike.
ExitStatus publish(const Input& input, const Outcome& outcome, bool json) {
  std::string error = outcome.error;
  try {
    for (const auto& [name, bytes] : outcome.pictures) write_file(unused_path(name), bytes);
  } catch (const std::runtime_error& failure) {
    error = failure.what();
  }
  if (!error.empty()) {
    print_input_error(input.file.string(), error, json);
    return kFailed;
  }
  print(outcome.report);
  return outcome.solved ? kAllSolved : kSomeUnsolved;
}

}  // namespace

ExitStatus run_scan(const ScanArguments& arguments) {
  const std::vector<Input> inputs = list_inputs(arguments.paths);
  for (const std::string& folder : {arguments.out_folder, arguments.debug_folder}) {
    if (!folder.empty()) create_folder(folder);
  }
  const auto learned = arguments.learned
                           ? std::make_shared<const LearnedCells>(load_learned_digits(learned_digits_path()))
                           : nullptr;
  std::deque<Scanner> scanners;
  while (std::ssize(scanners) < std::min<long>(cv::getNumberOfCPUs(), std::ssize(inputs)))
    scanners.emplace_back(arguments, learned);

  ExitStatus status = kAllSolved;
  ProgressBar progress("Scanning");
  work_in_order(
      inputs.size(), scanners.size(),
      [&](std::size_t thread, std::size_t index) { return scanners[thread].scan(inputs[index]); },
      [&](std::size_t index, const Outcome& outcome) {
        progress.clear();
        status = std::max(status, publish(inputs[index], outcome, arguments.json));
        progress.show(static_cast<double>(index + 1) / static_cast<double>(inputs.size()));
      });
  return status;
}

}  // namespace lens::app
