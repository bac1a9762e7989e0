#include <fmt/format.h>

#include <map>

#include "commands.hpp"
#include "grid_report.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "overlay/compose.hpp"
#include "overlay/cpu_painter.hpp"
#include "platform/interrupt.hpp"
#include "progress.hpp"
#include "runtime/learned_store.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/source.hpp"

namespace lens::app {
namespace {

std::string frame_json(const Snapshot& snapshot) {
  const StageTimes& ms = snapshot.ms;
  return json_line({{"frame", snapshot.frame.index},
                    {"time", rounded(snapshot.frame.time, 4)},
                    {"ms",
                     {{"track", rounded(ms.track, 3)},
                      {"detect", rounded(ms.detect, 3)},
                      {"read", rounded(ms.read, 3)},
                      {"solve", rounded(ms.solve, 3)}}},
                    {"grids", grids_json(snapshot, {.id = true})}});
}

// For people: what there is to tell of each puzzle, whenever that changes, and a last line.
class Narrator {
 public:
  explicit Narrator(const Disclosure& disclosure) : disclosure_(disclosure) {}

  std::string news(const Snapshot& snapshot) {
    ++frames_;
    solved_frames_ += static_cast<long>(has_solved_grid(snapshot));
    std::string text;
    for (const GridView& grid : snapshot.grids) {
      if (!grid.reading) continue;
      if (!grid.reading->solved()) {
        last_reason_ = grid.reading->reason;
        continue;
      }
      if (disclosure_.mode == Mode::kHint && !grid.coaching.hint) continue;
      const auto [told, is_new] = told_.try_emplace(to_text(grid.reading->verdict.solution));
      if (!is_new && disclosure_.mode == Mode::kSolution) continue;
      const std::string words = grid_text(grid, disclosure_);
      if (std::exchange(told->second, words) != words)
        text += fmt::format("{:.2f} s: {}", snapshot.frame.time, words);
    }
    return text;
  }

  [[nodiscard]] bool solved_any() const { return solved_frames_ > 0; }

  [[nodiscard]] std::string summary() const {
    const std::string_view shown =
        disclosure_.mode == Mode::kSolution ? "solution shows" : "puzzle is followed";
    if (solved_any()) return fmt::format("A {} in {} of {} frames.\n", shown, solved_frames_, frames_);
    if (last_reason_.empty()) return fmt::format("No sudoku found in {} frames.\n", frames_);
    return fmt::format("Nothing solved in {} frames. {}\n", frames_, last_reason_);
  }

 private:
  const Disclosure& disclosure_;
  std::map<std::string, std::string> told_;  // by solution
  std::string last_reason_;
  long frames_ = 0;
  long solved_frames_ = 0;
};

ExitStatus process(const VideoArguments& arguments, LayerSet layers, OfflineRunner& runner) {
  if (is_picture(arguments.file) && picture_format(arguments.file) != PictureFormat::kGif)
    throw std::runtime_error("it is a picture, not a video; use `scan` for it");
  const bool draws = !arguments.out_file.empty();
  const std::unique_ptr<FrameSource> source =
      arguments.demo ? open_source({}, {})
                     : std::make_unique<VideoReader>(arguments.file, VideoReaderOptions{.colour = draws});
  const auto* reader = dynamic_cast<const VideoReader*>(source.get());
  std::error_code ignored;
  if (std::filesystem::equivalent(arguments.file, arguments.out_file, ignored))
    throw std::runtime_error("--out would replace the input; choose another name");
  std::optional<VideoWriter> writer;
  if (draws) writer.emplace(arguments.out_file);

  CpuPainter painter;
  StatsHistory stats;
  Narrator narrator(arguments.disclosure);
  const ComposeOptions look{.layers = layers, .disclosure = arguments.disclosure};
  ProgressBar progress("Solving");
  double last_time = 0;
  catch_interrupts();
  if (writer) outlive_closed_pipes();
  while (const std::optional<Frame> frame = was_interrupted() ? std::nullopt : source->read()) {
    if (frame->index == 0 && writer && reader != nullptr && writer->take_over(reader->origin()) > 0)
      print_error("a sound track cannot be decoded, and is left out");
    const Snapshot snapshot = runner.step(*frame, draws ? layers.request() : DebugRequest{});
    const std::string news = narrator.news(snapshot);
    if (arguments.json || !news.empty()) {
      progress.clear();
      print(arguments.json ? frame_json(snapshot) : news);
    }
    if (frame->index > 0)
      stats.add({1000 * (frame->time - std::exchange(last_time, frame->time)), snapshot.ms});
    if (writer) writer->write(painter.paint(frame->colour, compose(snapshot, look, stats)), frame->time);
    if (source->duration() > 0) progress.show(frame->time / source->duration());
  }
  progress.clear();
  if (writer && !was_interrupted()) writer->write_remaining_sound();
  if (writer) writer->finish();
  if (was_interrupted()) {
    const bool is_saved = writer && last_time > 0;
    throw std::runtime_error(is_saved ? fmt::format("interrupted; its first {:.1f} s are saved as {}",
                                                    last_time, arguments.out_file)
                                      : "interrupted before its end");
  }
  if (reader != nullptr && reader->was_cut_off())
    print_error(fmt::format("{}: it is cut off after {:.1f} of its {:.1f} s", arguments.file, last_time,
                            reader->duration()));
  if (!arguments.json) print(narrator.summary() + (writer ? "Saved " + arguments.out_file + '\n' : ""));
  return narrator.solved_any() ? kAllSolved : kSomeUnsolved;
}

}  // namespace

ExitStatus run_command(const VideoArguments& arguments) {
  if (arguments.file.empty() && !arguments.demo) throw std::invalid_argument("video needs a FILE, or --demo");
  const LayerSet layers = LayerSet::from_names(arguments.overlays);
  OfflineRunner runner(1, arguments.told);
  if (arguments.learned)
    runner.set_learned(std::make_shared<const LearnedCells>(load_learned_digits(learned_digits_path())));
  try {
    return process(arguments, layers, runner);
  } catch (const std::runtime_error& error) {
    if (std::ferror(stdout) != 0) throw;  // no fault of the input's
    print_input_error(arguments.demo ? "demo" : arguments.file, error.what(), arguments.json);
    return kFailed;
  }
}

}  // namespace lens::app
