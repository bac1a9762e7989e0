#include <fmt/format.h>

#include <mutex>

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
#include "runtime/sheet_file.hpp"
#include "scan_inputs.hpp"

namespace lens::app {
namespace {

namespace fs = std::filesystem;

struct Outcome {
  std::string report;
  std::string warning;
  std::string error;
  bool solved = false;
  std::vector<SheetPuzzle> sheet;
  std::vector<std::pair<fs::path, std::string>> pictures;  // wanted name and encoded bytes
};

std::string report_of(const ScanInput& input, const Snapshot& snapshot, const ScanArguments& arguments) {
  if (arguments.json) {
    Json line = {{"source", input.file.string()}};
    if (input.page > 0) line["page"] = input.page;
    line["width"] = snapshot.frame.grey.cols;
    line["height"] = snapshot.frame.grey.rows;
    line["grids"] = grids_json(snapshot, {.links = arguments.links});
    if (snapshot.has_more_grids) line["has_more_grids"] = true;
    return json_line(line);
  }
  if (snapshot.grids.empty()) return input.title() + ": no sudoku found\n";
  std::string text;
  for (std::size_t index = 0; index < snapshot.grids.size(); ++index) {
    const std::string which = snapshot.grids.size() > 1 ? fmt::format(", grid {}", index + 1) : "";
    const GridView& grid = snapshot.grids[index];
    text += fmt::format("{}{}: {}{}{}", input.title(), which, grid_text(grid, arguments.disclosure),
                        rating_text(grid), arguments.links ? links_text(grid) : "");
  }
  return text;
}

std::vector<SheetPuzzle> solved_for_sheet(const ScanInput& input, const Snapshot& snapshot,
                                          bool with_solutions) {
  std::vector<SheetPuzzle> sheet;
  for (std::size_t index = 0; index < snapshot.grids.size(); ++index) {
    if (snapshot.grids[index].status() != Status::kSolved) continue;
    const Verdict& verdict = snapshot.grids[index].reading->verdict;
    std::string name = input.file.filename().string();
    if (input.page > 0) name += fmt::format(", page {}", input.page);
    if (snapshot.grids.size() > 1) name += fmt::format(", grid {}", index + 1);
    sheet.push_back({name,
                     verdict.puzzle,
                     draw_rules(verdict.puzzle.layout),
                     {},
                     with_solutions ? verdict.solution : Board()});
  }
  return sheet;
}

// A JPEG or PNG keeps its name. A phone's photo would be huge as a PNG.
fs::path output_name(const ScanInput& input) {
  const std::string extension = cv::toLowerCase(input.file.extension().string());
  if (extension == ".jpg" || extension == ".jpeg" || extension == ".png")
    return input.output_stem() + input.file.extension().string();
  return input.output_stem() + (picture_format(input.file) == PictureFormat::kHeif ? ".jpg" : ".png");
}

// One per thread.
class Scanner {
 public:
  Scanner(const ScanArguments& arguments, std::shared_ptr<const LearnedCells> learned)
      : arguments_(arguments), runner_(1, arguments.told) {
    runner_.set_learned(std::move(learned));
  }

  Outcome scan(const ScanInput& input) try {
    if (!input.error.empty()) return {.error = input.error};
    const bool debug = !arguments_.debug_folder.empty();
    // Such a picture takes gigabytes, which there may not be for every core at once.
    constexpr std::int64_t kHugePixels = 64'000'000;
    static std::mutex one_huge_picture;
    std::unique_lock turn(one_huge_picture, std::defer_lock);
    if (count_pixels(input.file, input.page) > kHugePixels) turn.lock();
    const Snapshot snapshot = runner_.scan(load_picture(input.file, input.page), {debug, debug, debug});
    Outcome outcome{.report = report_of(input, snapshot, arguments_), .solved = has_solved_grid(snapshot)};
    if (!arguments_.sheet_file.empty())
      outcome.sheet = solved_for_sheet(input, snapshot, arguments_.disclosure.mode == Mode::kSolution);
    if (snapshot.has_more_grids)
      outcome.warning = fmt::format("{}: only {} grids are read in one picture; scan it in parts",
                                    input.title(), snapshot.grids.size());
    const auto add_picture = [&](const fs::path& name, LayerSet layers) {
      const DrawList list = compose(snapshot, {.layers = layers, .disclosure = arguments_.disclosure});
      outcome.pictures.emplace_back(name, encode_picture(painter_.paint(snapshot.frame.colour, list), name));
    };
    if (!arguments_.out_folder.empty()) add_picture(arguments_.out_folder / output_name(input), {});
    for (const LayerInfo& stage : kLayers) {
      if (!debug || stage.layer == Layer::kStats) continue;
      const fs::path name = fmt::format("{}-{}-{}.jpg", input.output_stem(), stage.key, stage.name);
      add_picture(arguments_.debug_folder / name, LayerSet::from_names({std::string(stage.name)}));
    }
    if (turn.owns_lock()) runner_.pipeline() = Pipeline();  // lets go of its pixels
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
// False if the input or an output has failed.
bool publish(const ScanInput& input, const Outcome& outcome, bool json) {
  std::string error = outcome.error;
  try {
    for (const auto& [name, bytes] : outcome.pictures) write_file(unused_path(name), bytes);
  } catch (const std::runtime_error& failure) {
    error = failure.what();
  }
  if (!error.empty()) {
    print_input_error(input.file.string(), error, json, input.page);
    return false;
  }
  if (!outcome.warning.empty()) print_error(outcome.warning);
  print(outcome.report);
  return true;
}

}  // namespace

ExitStatus run_command(const ScanArguments& arguments) {
  if (!arguments.sheet_file.empty()) require_new_sheet(arguments.sheet_file);
  const std::vector<ScanInput> inputs = list_scan_inputs(arguments.paths);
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
  bool file_is_solved = false;  // one page of a PDF is enough
  std::vector<SheetPuzzle> sheet;
  ProgressBar progress("Scanning");
  work_in_order(
      inputs.size(), scanners.size(),
      [&](std::size_t thread, std::size_t index) { return scanners[thread].scan(inputs[index]); },
      [&](std::size_t index, const Outcome& outcome) {
        progress.clear();
        const ScanInput& input = inputs[index];
        if (!publish(input, outcome, arguments.json)) status = kFailed;
        sheet.insert(sheet.end(), outcome.sheet.begin(), outcome.sheet.end());
        file_is_solved = outcome.solved || (input.page > 1 && file_is_solved);
        if (input.page == input.page_count && input.needs_puzzle && !file_is_solved)
          status = std::max(status, kSomeUnsolved);
        progress.show(static_cast<double>(index + 1) / static_cast<double>(inputs.size()));
      });
  progress.clear();
  if (!sheet.empty()) write_sheet(arguments.sheet_file, sheet);
  if (sheet.empty() && !arguments.sheet_file.empty())
    print_error("no puzzle was solved, so no sheet is written");
  return status;
}

}  // namespace lens::app
